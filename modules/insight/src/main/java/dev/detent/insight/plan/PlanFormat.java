package dev.detent.insight.plan;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.tick.TickAmbiguity;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickPlan;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The formats in which {@code inspect} writes a tick plan. Safe on any thread. */
public enum PlanFormat {
    /** For people. */
    TEXT,
    /** For tools, in running order. */
    JSON,
    /** For Graphviz. */
    DOT;

    public void write(TickPlan plan, Appendable out) throws IOException {
        switch (this) {
            case TEXT -> PlanTextWriter.write(plan, out);
            case JSON -> PlanJsonWriter.write(plan, plan.functions(), plan.ambiguities(), false, out);
            case DOT -> PlanDotWriter.write(plan, plan.functions(), plan.ambiguities(), out);
        }
    }

    /**
     * Explains the functions with this name or, if there are none, those of the actor with this name.
     *
     * @throws InputException if there are none, before anything is written
     */
    public void explain(TickPlan plan, Data name, Appendable out) throws IOException {
        List<TickPlacement> functions = find(plan, name);
        switch (this) {
            case TEXT -> PlacementExplanation.write(plan, functions, out);
            case JSON -> PlanJsonWriter.write(plan, functions, ambiguitiesOf(plan, functions), true, out);
            case DOT -> {
                List<TickAmbiguity> ambiguities = ambiguitiesOf(plan, functions);
                PlanDotWriter.write(plan, withNeighbours(plan, functions, ambiguities), ambiguities, out);
            }
        }
    }

    private static List<TickPlacement> find(TickPlan plan, Data name) {
        String wanted = name.asString();
        List<Predicate<String>> matchers = List.of(
                wanted::equals,
                candidate -> candidate.startsWith(wanted) && candidate.lastIndexOf('/') == wanted.length());
        for (Predicate<String> matcher : matchers) {
            List<TickPlacement> found = plan.functions().stream()
                    .filter(function -> matcher.test(function.spec().name()))
                    .toList();
            if (!found.isEmpty()) {
                return found;
            }
        }
        Stream<String> names = plan.functions().stream()
                .map(function -> ControlCharacterEscapes.escape(function.spec().name()));
        throw wanted.contains("/")
                ? name.unknown("function", names.toList())
                : name.unknown(
                        "function or ticking actor",
                        names.map(PlanWording::actorOrWhole).distinct().toList());
    }

    /** Each search covers the whole plan, so one function stands for its row. */
    private static List<TickAmbiguity> ambiguitiesOf(TickPlan plan, List<TickPlacement> functions) {
        return PlanRowGrouping.byName(plan, functions).stream()
                .flatMap(row -> plan.ambiguitiesOf(row.first().handle()).stream())
                .distinct()
                .toList();
    }

    private static List<TickPlacement> withNeighbours(
            TickPlan plan, List<TickPlacement> functions, List<TickAmbiguity> ambiguities) {
        Set<TickHandle> shown = new HashSet<>();
        ambiguities.forEach(pair -> shown.addAll(List.of(pair.first(), pair.second())));
        for (PlanRow row : PlanRowGrouping.byName(plan, functions)) {
            row.members().forEach(member -> shown.add(member.handle()));
            shown.addAll(row.first().demotedBy());
            shown.addAll(row.first().prerequisites());
            shown.addAll(row.first().dependents());
        }
        return plan.functions().stream()
                .filter(function -> shown.contains(function.handle()))
                .toList();
    }
}
