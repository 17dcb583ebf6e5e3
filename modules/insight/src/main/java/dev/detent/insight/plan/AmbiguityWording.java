package dev.detent.insight.plan;

import dev.detent.json.JsonWriter;
import dev.detent.plugin.Data;
import dev.detent.tick.TickAmbiguity;
import dev.detent.tick.TickPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The phrases that every format of the plan uses for an ambiguity and for the prerequisite that settles it. */
public final class AmbiguityWording {
    /** Says that a list of all the plan's ambiguities may not be complete. */
    public static final String LIMIT = "At most ten pairs are listed for any two classes in a group.";

    private AmbiguityWording() {}

    /** Such as "1 ambiguity" and "2 ambiguities". */
    public static String count(int count) {
        return count == 1 ? "1 ambiguity" : String.format(Locale.ROOT, "%,d ambiguities", count);
    }

    /** What to add to the second function, in the scene if that is possible, and otherwise in code. */
    public static String remedy(TickPlan plan, TickAmbiguity pair) {
        return sceneReference(plan, pair)
                .map(name -> "\"tick\": {\"after\": [" + JsonWriter.line(Data.of(name)) + "]}")
                .orElse("a prerequisite in code, with TickSpec.after or afterSet");
    }

    /** A list's lines: for each pair the conflict and, indented, its remedy. Control characters are not escaped yet. */
    static List<String> lines(TickPlan plan, List<TickAmbiguity> pairs) {
        List<String> lines = new ArrayList<>();
        for (TickAmbiguity pair : pairs) {
            lines.add(pair.first().name() + " and " + pair.second().name() + " conflict over " + pair.conflict());
            lines.add("  give " + pair.second().name() + " " + remedy(plan, pair));
        }
        return lines;
    }

    /**
     * How the second function's {@code after} names the first; empty unless both are components. A sibling gets its
     * relative name, which also works in a template or a repeat.
     */
    static Optional<String> sceneReference(TickPlan plan, TickAmbiguity pair) {
        if (!plan.placementOf(pair.first()).isComponent()
                || !plan.placementOf(pair.second()).isComponent()) {
            return Optional.empty();
        }
        String first = pair.first().name();
        String actor = PlanWording.actorOrWhole(first);
        boolean siblings = actor.equals(PlanWording.actorOrWhole(pair.second().name()));
        return Optional.of(siblings ? "." + first.substring(actor.length()) : first);
    }
}
