package dev.detent.architecture.rules;

import com.tngtech.archunit.core.domain.AccessTarget;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the places where a class uses a forbidden class, or calls a forbidden method. */
public final class ForbiddenUses {
    private ForbiddenUses() {}

    /** The places where a class uses one that is forbidden. */
    public static Stream<RuleViolation> usesOf(JavaClass type, Predicate<JavaClass> forbidden) {
        return explainedUses(type, used -> forbidden.test(used) ? Optional.of("") : Optional.empty());
    }

    /** The same, where the function gives the reason why a class is forbidden, which ends the message. */
    public static Stream<RuleViolation> explainedUses(JavaClass type, Function<JavaClass, Optional<String>> reason) {
        Map<JavaClass, Optional<String>> reasons = new HashMap<>();
        List<RuleViolation> violations = new ArrayList<>();
        for (Dependency use : type.getDirectDependenciesFromSelf()) {
            JavaClass used = target(use);
            if (!used.isPrimitive()) {
                reasons.computeIfAbsent(used, reason)
                        .ifPresent(why -> violations.add(RuleViolation.at(use, "uses " + used.getName() + why)));
            }
        }
        return violations.stream();
    }

    /** The places where a class calls or refers to a forbidden method or constructor. */
    static Stream<RuleViolation> callsOf(JavaClass type, Predicate<AccessTarget> forbidden) {
        return type.getCodeUnitAccessesFromSelf().stream()
                .filter(access -> forbidden.test(access.getTarget()))
                .map(access -> RuleViolation.at(
                        type,
                        access.getLineNumber(),
                        "calls " + access.getTarget().getFullName().replaceFirst("(.*)\\.<init>", "new $1")));
    }

    static JavaClass target(Dependency use) {
        return use.getTargetClass().getBaseComponentType();
    }
}
