package dev.detent.insight.plan;

import dev.detent.tick.TickAmbiguity;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickPlan;
import dev.detent.tick.TickSpec;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes {@code inspect}'s explanation of one tick function: where it runs, why there, and what it waits for. */
final class PlacementExplanation {
    private final TickPlan plan;
    private final TickPlacement function;
    private final TickSpec spec;
    private final Appendable out;

    private PlacementExplanation(TickPlan plan, TickPlacement function, Appendable out) {
        this.plan = plan;
        this.function = function;
        this.out = out;
        spec = function.spec();
    }

    /** Functions that share a row are explained once. */
    static void write(TickPlan plan, List<TickPlacement> functions, Appendable out) throws IOException {
        String gap = "";
        for (PlanRow row : PlanRowGrouping.byName(plan, functions)) {
            out.append(gap)
                    .append(ControlCharacterEscapes.escape(row.label()))
                    .append(", ")
                    .append(PlanWording.whenTaken(plan))
                    .append('\n');
            new PlacementExplanation(plan, row.first(), out).explain();
            gap = "\n";
        }
    }

    private void explain() throws IOException {
        boolean demoted = !function.demotedBy().isEmpty();
        fact("owner", spec.owner().isEmpty() ? "the host" : spec.owner());
        fact("class", PlanWording.classDisplayName(function));
        fact(
                "level",
                PlanWording.level(function) + ", in collection "
                        + function.collection().name());
        fact("group", function.startGroup() + (demoted ? ", demoted from " + spec.group() : ", as it asks"));
        fact("thread", PlanWording.thread(function));
        if (spec.access().isPresent()) {
            fact("declares", spec.access().get().toString());
        }
        if (function.isHighPriority()) {
            fact("priority", spec.isHighPriority() ? "high" : "high, since a high-priority function waits for it");
        }
        if (!spec.sets().isEmpty()) {
            fact("sets", String.join(", ", spec.sets()));
        }
        fact("ticks", PlanWording.period(spec));
        fact(
                function.idle().isEmpty() ? "due" : "idle",
                function.idle().isEmpty() ? due() : PlanWording.idleReasons(function));
        if (demoted) {
            section("Why it is demoted", DemotionExplanation.of(plan, function));
        }
        section(
                "It waits for",
                neighbours(function.prerequisites(), other -> PlanWording.setsBetween(other, spec), spec.afterSets()));
        section(
                "Waiting for it",
                neighbours(function.dependents(), other -> PlanWording.setsBetween(spec, other), spec.beforeSets()));
        List<TickAmbiguity> ambiguities = plan.ambiguitiesOf(function.handle());
        if (!ambiguities.isEmpty()) {
            section("Ambiguities", AmbiguityWording.lines(plan, ambiguities));
        }
    }

    private String due() {
        long nanos = function.nanosUntilDue().orElse(0);
        long frames = function.framesUntilDue().orElse(1);
        if (nanos > 0) {
            return "in " + PlanWording.time(nanos) + " of " + spec.clock() + " time";
        }
        if (frames > 1) {
            return "in " + PlanWording.count(frames, "frame");
        }
        boolean notYetScheduled =
                function.nanosUntilDue().isEmpty() && function.framesUntilDue().isEmpty();
        return notYetScheduled && spec.isSpread() && PlanWording.isTimed(spec)
                ? "within its first interval; the next frame gives it its turn"
                : "in the next frame";
    }

    private List<String> neighbours(
            List<TickHandle> handles, Function<TickSpec, Stream<String>> setsBetween, List<String> namedSets) {
        Map<String, List<TickHandle>> byPlace = new LinkedHashMap<>();
        Set<String> emptySets = new LinkedHashSet<>(namedSets);
        for (TickHandle handle : handles) {
            TickPlacement other = plan.placementOf(handle);
            List<String> sets = setsBetween.apply(other.spec()).toList();
            sets.forEach(emptySets::remove);
            String place = ", in " + other.startGroup()
                    + (other.endGroup() == other.startGroup() ? "" : " to " + other.endGroup())
                    + (sets.isEmpty() ? "" : ", through set " + String.join(" and set ", sets))
                    + (other.idle().isEmpty() ? "" : "; idle: " + PlanWording.idleReasons(other));
            byPlace.computeIfAbsent(place, absent -> new ArrayList<>()).add(handle);
        }
        List<String> lines = new ArrayList<>();
        byPlace.forEach((place, others) ->
                PlanRowGrouping.byNameOnly(plan, others.stream()).forEach(row -> lines.add(row.label() + place)));
        emptySets.forEach(set -> lines.add("set " + set + ", which has no members and so orders nothing"));
        return lines.isEmpty() ? List.of("nothing") : lines;
    }

    private void fact(String label, String value) throws IOException {
        out.append(String.format(Locale.ROOT, "  %-10s%s\n", label, ControlCharacterEscapes.escape(value)));
    }

    private void section(String title, List<String> lines) throws IOException {
        out.append('\n').append(title).append(":\n");
        for (String line : lines) {
            out.append("  ").append(ControlCharacterEscapes.escape(line)).append('\n');
        }
    }
}
