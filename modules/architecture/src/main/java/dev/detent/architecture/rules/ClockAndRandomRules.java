package dev.detent.architecture.rules;

import com.tngtech.archunit.core.domain.AccessTarget;
import com.tngtech.archunit.core.domain.JavaClass;
import java.util.Set;
import java.util.stream.Stream;

/** Finds reads of the clock and unseeded random sources, whose results differ from run to run. */
public final class ClockAndRandomRules {
    private static final Set<String> CLOCKS = Set.of(
            "java.lang.System.currentTimeMillis()",
            "java.util.Date.<init>()",
            "java.util.GregorianCalendar.<init>()",
            "java.time.InstantSource.system()");

    private static final Set<String> RANDOM_SOURCES = Set.of(
            "java.lang.Math.random()",
            "java.lang.StrictMath.random()",
            "java.util.Random.<init>()",
            "java.util.SplittableRandom.<init>()",
            "java.util.UUID.randomUUID()",
            "java.util.Collections.shuffle(java.util.List)",
            "java.util.concurrent.ThreadLocalRandom.current()",
            "java.util.random.RandomGenerator.getDefault()",
            "java.util.random.RandomGeneratorFactory.create()",
            "org.joml.Math.random()",
            "org.joml.Random.newSeed()",
            "org.joml.Random.<init>()");

    private ClockAndRandomRules() {}

    /** Where a class reads any clock. */
    public static Stream<RuleViolation> clockReadings(JavaClass type) {
        return ForbiddenUses.callsOf(
                type, target -> target.getFullName().equals("java.lang.System.nanoTime()") || readsDate(target));
    }

    /** Where a class reads or waits by the system's clock, which can be set back. */
    public static Stream<RuleViolation> timeOfDay(JavaClass type) {
        return ForbiddenUses.callsOf(
                type,
                target -> readsDate(target)
                        || target.getName().matches("parkUntil|awaitUntil")
                        || target.getOwner().getName().equals("java.util.Timer"));
    }

    /** Where a class takes a random source that it does not seed. */
    public static Stream<RuleViolation> unseededRandomSources(JavaClass type) {
        return ForbiddenUses.callsOf(type, target -> {
            String owner = target.getOwner().getName();
            return RANDOM_SOURCES.contains(target.getFullName())
                    || owner.equals("java.security.SecureRandom")
                    || (owner.matches("java\\.util\\.random\\.RandomGenerator(\\$.*)?")
                            && target.getName().equals("of"));
        });
    }

    private static boolean readsDate(AccessTarget target) {
        String owner = target.getOwner().getName();
        String name = target.getName();
        return CLOCKS.contains(target.getFullName())
                || (owner.startsWith("java.time.")
                        && name.equals("now")
                        && !target.getFullName().endsWith("(java.time.Clock)"))
                || (owner.equals("java.time.Clock") && name.matches("system.*|tick[A-Z].*"))
                || (owner.equals("java.util.Calendar") && name.equals("getInstance"));
    }
}
