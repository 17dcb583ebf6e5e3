package dev.detent.insight.plan;

import dev.detent.tick.TickAccess;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickLevel;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickPlan;
import dev.detent.tick.TickSpec;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The phrases that the plan's text, graph, JSON and HTML report all use to describe tick functions, counts and times.
 */
public final class PlanWording {
    private static final int MAX_LISTED = 4;

    private PlanWording() {}

    /** Such as "1 frame" and "1,000 frames". */
    public static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    /** A time to three digits, in a unit that suits it. */
    public static String time(long nanos) {
        boolean seconds = nanos >= 999_500_000;
        BigDecimal amount = BigDecimal.valueOf(nanos, seconds ? 9 : 6).round(new MathContext(3));
        return amount.stripTrailingZeros().toPlainString() + (seconds ? " s" : " ms");
    }

    /** The name of a function's class. A lambda's has an address that varies between runs, which is left out. */
    public static String classDisplayName(TickPlacement function) {
        String name = function.type().getName();
        int lambda = name.indexOf("$$Lambda");
        return lambda < 0 ? name : name.substring(0, lambda) + "::lambda";
    }

    /** Lists how a row differs from an ordinary function, which ticks in every frame on the game thread. */
    public static List<String> notes(TickPlan plan, PlanRow row) {
        TickPlacement function = row.first();
        TickSpec spec = function.spec();
        List<String> notes = new ArrayList<>();
        if (!function.idle().isEmpty()) {
            notes.add("idle: " + idleReasons(function));
        }
        if (!function.demotedBy().isEmpty()) {
            Stream<TickHandle> causes =
                    row.members().stream().map(member -> member.demotedBy().get(0));
            notes.add("demoted from " + spec.group() + " by " + names(plan, causes));
        }
        if (spec.isAnyThread()) {
            notes.add(thread(function));
        }
        declaration(spec).ifPresent(notes::add);
        if (function.isHighPriority()) {
            notes.add("high priority");
        }
        if (isTimed(spec) || spec.clock() != TickClock.GAME) {
            notes.add(period(spec));
        }
        if (!spec.prerequisites().isEmpty()) {
            notes.add("after "
                    + names(plan, row.members().stream().flatMap(member -> member.spec().prerequisites().stream())));
        }
        spec.afterSets().forEach(set -> notes.add("after set " + set));
        spec.beforeSets().forEach(set -> notes.add("before set " + set));
        spec.sets().stream().filter(set -> !set.equals(spec.name())).forEach(set -> notes.add("in set " + set));
        return notes;
    }

    static String shortClassDisplayName(TickPlacement function) {
        String name = classDisplayName(function);
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** When a plan was taken. */
    public static String whenTaken(TickPlan plan) {
        return plan.frame() == 0
                ? "before the first frame"
                : String.format(Locale.ROOT, "after frame %,d", plan.frame());
    }

    /** The actor's part of a function's name, or all of a name that has no such part. */
    static String actorOrWhole(String function) {
        int slash = function.lastIndexOf('/');
        return slash < 0 ? function : function.substring(0, slash);
    }

    static boolean isParallel(TickSpec spec) {
        return spec.access().filter(TickAccess::isParallel).isPresent();
    }

    /** Such as "parallel (reads poses; moves its own actor)". */
    static Optional<String> declaration(TickSpec spec) {
        return spec.access().map(access -> (access.isParallel() ? "parallel (" : "declared (") + access + ")");
    }

    static String thread(TickPlacement function) {
        if (isParallel(function.spec())) {
            return "any thread, as a parallel function";
        }
        if (!function.spec().isAnyThread()) {
            return "the game thread";
        }
        return function.endGroup() == function.startGroup() ? "any thread" : "any thread, until " + function.endGroup();
    }

    static boolean isTimed(TickSpec spec) {
        return !spec.interval().isZero() || spec.hertz() > 0 || spec.frames() > 0;
    }

    static String period(TickSpec spec) {
        String period = "every frame";
        if (spec.hertz() > 0) {
            period = "at " + spec.hertz() + " Hz";
        } else if (spec.frames() > 0) {
            period = "every " + count(spec.frames(), "frame");
        } else if (!spec.interval().isZero()) {
            period = "every " + time(spec.interval().toNanos());
        }
        return period
                + (spec.clock() == TickClock.GAME ? "" : " on the " + spec.clock() + " clock")
                + (spec.isSpread() && isTimed(spec) ? ", spread" : "");
    }

    static String idleReasons(TickPlacement function) {
        return function.idle().stream()
                .map(reason -> switch (reason) {
                    case DISABLED -> "disabled";
                    case HIDDEN_LEVEL -> "its level is hidden";
                    case SERVER -> "not for dedicated servers";
                    case PAUSED -> "the game is paused";
                    case FRAME_MODE -> "the frame mode leaves it out";
                })
                .collect(Collectors.joining(", and "));
    }

    static String level(TickPlacement function) {
        return function.spec().level().map(TickLevel::name).orElse("");
    }

    /** The names of the sets through which the later function waits for the earlier. */
    static Stream<String> setsBetween(TickSpec earlier, TickSpec later) {
        return Stream.concat(
                later.afterSets().stream().filter(earlier.sets()::contains),
                earlier.beforeSets().stream().filter(later.sets()::contains));
    }

    private static String names(TickPlan plan, Stream<TickHandle> functions) {
        List<PlanRow> rows = PlanRowGrouping.byNameOnly(plan, functions);
        long more = rows.stream().skip(MAX_LISTED).mapToLong(PlanRow::size).sum();
        return rows.stream().limit(MAX_LISTED).map(PlanRow::nameRange).collect(Collectors.joining(", "))
                + (more == 0 ? "" : " and " + count(more, "other"));
    }
}
