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

/** Gathers functions that differ in nothing but which copy they are. */
public final class Folding {
    /** The numbers that repeats and spawners put after a dot, and the world after a hash to keep names apart. */
    private static final Pattern COPY_NUMBER = Pattern.compile("\\.\\d+(?=$|[./#])");

    private static final Pattern NAMESAKE_NUMBER = Pattern.compile("#\\d+(?=$|[./#])");

    private final TickPlan plan;
    private final Function<TickPlacement, String> kinship;
    private final Map<TickHandle, String> kin = new IdentityHashMap<>();

    private Folding(TickPlan plan, Function<TickPlacement, String> kinship) {
        this.plan = plan;
        this.kinship = kinship;
    }

    /** Folds those of some functions that have one name but for its numbers, and are placed alike for like reasons. */
    public static List<Fold> byName(TickPlan plan, List<TickPlacement> functions) {
        Folding folding = new Folding(plan, function -> pattern(function.spec().name()));
        return group(functions, folding::likeness);
    }

    /**
     * Folds by class in place of name. If that leaves more than so many, it asks only for one class and one place; the
     * result may still be longer.
     */
    public static List<Fold> byClass(TickPlan plan, List<TickPlacement> functions, int limit) {
        Folding folding = new Folding(plan, function -> function.type().getName());
        List<Fold> byClass = group(functions, folding::likeness);
        return byClass.size() <= limit
                ? byClass
                : group(functions, function -> List.of(function.type(), place(function)));
    }

    /** Folds by name alone, to list some functions in a few words. */
    static List<Fold> namesakes(TickPlan plan, Stream<TickHandle> functions) {
        return group(
                functions.distinct().map(plan::placementOf).toList(),
                function -> pattern(function.spec().name()));
    }

    /** A name without the numbers of its copy. */
    static String pattern(String name) {
        String bare =
                name.indexOf('#') < 0 ? name : NAMESAKE_NUMBER.matcher(name).replaceAll("");
        return bare.indexOf('.') < 0 ? bare : COPY_NUMBER.matcher(bare).replaceAll(".0");
    }

    private static List<Fold> group(List<TickPlacement> functions, Function<TickPlacement, Object> key) {
        Map<Object, List<TickPlacement>> groups = new LinkedHashMap<>();
        for (TickPlacement function : functions) {
            groups.computeIfAbsent(key.apply(function), absent -> new ArrayList<>(1))
                    .add(function);
        }
        return groups.values().stream().map(Fold::new).toList();
    }

    private Object likeness(TickPlacement function) {
        TickSpec spec = function.spec();
        Set<String> after = new HashSet<>();
        spec.prerequisites().forEach(prerequisite -> after.add(kinOf(prerequisite)));
        return List.of(
                kinOf(function.handle()),
                function.type(),
                place(function),
                after,
                function.demotedBy().isEmpty() ? "" : kinOf(function.demotedBy().get(0)),
                List.of(spec.interval(), spec.hertz(), spec.frames(), spec.isSpread(), spec.clock()),
                List.of(Set.copyOf(spec.sets()), Set.copyOf(spec.afterSets()), Set.copyOf(spec.beforeSets())));
    }

    private static Object place(TickPlacement function) {
        TickSpec spec = function.spec();
        return List.of(
                spec.owner(),
                function.collection(),
                spec.group(),
                function.startGroup(),
                function.endGroup(),
                spec.isAnyThread(),
                function.isHighPriority(),
                function.idle());
    }

    private String kinOf(TickHandle function) {
        return kin.computeIfAbsent(function, handle -> kinship.apply(plan.placementOf(handle)));
    }
}
