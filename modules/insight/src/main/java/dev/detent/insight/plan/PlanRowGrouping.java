package dev.detent.insight.plan;

import dev.detent.tick.TickHandle;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickPlan;
import dev.detent.tick.TickSpec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Groups similar tick functions into rows, so that a plan with a thousand copies of an actor stays readable. */
public final class PlanRowGrouping {
    /** The number that a repeat or a spawner appends to a name, as in {@code ball.7}. */
    private static final Pattern COPY_NUMBER = Pattern.compile("\\.\\d+(?=$|[./#])");

    /** The number that the world appends to keep equal names apart, as in {@code ball#2}. */
    private static final Pattern DUPLICATE_NAME_NUMBER = Pattern.compile("#\\d+(?=$|[./#])");

    private final TickPlan plan;
    /** Gives functions that may share a row the same string: their name without its numbers, or their class. */
    private final Function<TickPlacement, String> family;

    private final Map<TickHandle, String> families = new IdentityHashMap<>();

    private PlanRowGrouping(TickPlan plan, Function<TickPlacement, String> family) {
        this.plan = plan;
        this.family = family;
    }

    /** Groups functions whose names differ only in their numbers, and whose settings and placement are the same. */
    public static List<PlanRow> byName(TickPlan plan, List<TickPlacement> functions) {
        PlanRowGrouping grouping = new PlanRowGrouping(
                plan, function -> withoutCopyNumbers(function.spec().name()));
        return group(functions, grouping::similarityKey);
    }

    /**
     * Groups by class instead of by name. If that gives more than {@code limit} rows, it also ignores periods, sets and
     * prerequisites; the result may still exceed the limit.
     */
    public static List<PlanRow> byClass(TickPlan plan, List<TickPlacement> functions, int limit) {
        PlanRowGrouping grouping =
                new PlanRowGrouping(plan, function -> function.type().getName());
        List<PlanRow> byClass = group(functions, grouping::similarityKey);
        return byClass.size() <= limit
                ? byClass
                : group(functions, function -> List.of(function.type(), placementKey(function)));
    }

    /** Groups by name alone, to list some functions in a few words. */
    static List<PlanRow> byNameOnly(TickPlan plan, Stream<TickHandle> functions) {
        return group(
                functions.distinct().map(plan::placementOf).toList(),
                function -> withoutCopyNumbers(function.spec().name()));
    }

    /** A name without the numbers of its copy. */
    static String withoutCopyNumbers(String name) {
        String bare = name.indexOf('#') < 0
                ? name
                : DUPLICATE_NAME_NUMBER.matcher(name).replaceAll("");
        return bare.indexOf('.') < 0 ? bare : COPY_NUMBER.matcher(bare).replaceAll(".0");
    }

    private static List<PlanRow> group(List<TickPlacement> functions, Function<TickPlacement, Object> key) {
        Map<Object, List<TickPlacement>> groups = new LinkedHashMap<>();
        for (TickPlacement function : functions) {
            groups.computeIfAbsent(key.apply(function), absent -> new ArrayList<>(1))
                    .add(function);
        }
        return groups.values().stream().map(PlanRow::new).toList();
    }

    private Object similarityKey(TickPlacement function) {
        TickSpec spec = function.spec();
        Set<String> after = new HashSet<>();
        spec.prerequisites().forEach(prerequisite -> after.add(familyOf(prerequisite)));
        return List.of(
                familyOf(function.handle()),
                function.type(),
                placementKey(function),
                after,
                function.demotedBy().isEmpty()
                        ? ""
                        : familyOf(function.demotedBy().get(0)),
                List.of(spec.interval(), spec.hertz(), spec.frames(), spec.isSpread(), spec.clock()),
                List.of(Set.copyOf(spec.sets()), Set.copyOf(spec.afterSets()), Set.copyOf(spec.beforeSets())));
    }

    private static Object placementKey(TickPlacement function) {
        TickSpec spec = function.spec();
        return List.of(
                spec.owner(),
                function.collection(),
                spec.group(),
                function.startGroup(),
                function.endGroup(),
                spec.isAnyThread(),
                spec.access(),
                function.isHighPriority(),
                function.idle());
    }

    private String familyOf(TickHandle function) {
        return families.computeIfAbsent(function, handle -> family.apply(plan.placementOf(handle)));
    }
}
