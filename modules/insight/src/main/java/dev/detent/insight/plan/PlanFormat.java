package dev.detent.insight.plan;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickPlan;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The forms in which a plan is written. Safe on any thread. */
public enum PlanFormat {
    /** For people. */
    TEXT,
    /** For tools, in running order. */
    JSON,
    /** For Graphviz. */
    DOT;

    /** Writes a whole plan. */
    public void write(TickPlan plan, Appendable out) throws IOException {
        switch (this) {
            case TEXT -> PlanText.write(plan, out);
            case JSON -> PlanJson.write(plan, plan.functions(), false, out);
            case DOT -> PlanDot.write(plan, plan.functions(), out);
        }
    }

    /**
     * Explains the functions that have a name, or else those of the actor that has it.
     *
     * @throws InputException if there are none, before anything is written
     */
    public void explain(TickPlan plan, Data name, Appendable out) throws IOException {
        List<TickPlacement> functions = find(plan, name);
        switch (this) {
            case TEXT -> WhyText.write(plan, functions, out);
            case JSON -> PlanJson.write(plan, functions, true, out);
            case DOT -> PlanDot.write(plan, withNeighbours(plan, functions), out);
        }
    }

    private static List<TickPlacement> find(TickPlan plan, Data name) {
        String wanted = name.asString();
        List<Predicate<String>> readings = List.of(
                wanted::equals,
                candidate -> candidate.startsWith(wanted) && candidate.lastIndexOf('/') == wanted.length());
        for (Predicate<String> reading : readings) {
            List<TickPlacement> found = plan.functions().stream()
                    .filter(function -> reading.test(function.spec().name()))
                    .toList();
            if (!found.isEmpty()) {
                return found;
            }
        }
        Stream<String> names = plan.functions().stream()
                .map(function -> Printable.of(function.spec().name()));
        throw wanted.contains("/")
                ? name.unknown("function", names.toList())
                : name.unknown(
                        "function or ticking actor",
                        names.map(PlanFormat::actorOrWhole).distinct().toList());
    }

    private static String actorOrWhole(String function) {
        int slash = function.lastIndexOf('/');
        return slash < 0 ? function : function.substring(0, slash);
    }

    private static List<TickPlacement> withNeighbours(TickPlan plan, List<TickPlacement> functions) {
        Set<TickHandle> shown = new HashSet<>();
        for (Fold fold : Folding.byName(plan, functions)) {
            fold.members().forEach(member -> shown.add(member.handle()));
            shown.addAll(fold.first().demotedBy());
            shown.addAll(fold.first().prerequisites());
            shown.addAll(fold.first().dependents());
        }
        return plan.functions().stream()
                .filter(function -> shown.contains(function.handle()))
                .toList();
    }
}
