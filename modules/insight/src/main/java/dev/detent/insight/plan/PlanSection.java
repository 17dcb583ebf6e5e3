package dev.detent.insight.plan;

import dev.detent.tick.TickPlacement;
import java.util.ArrayList;
import java.util.List;

/**
 * The rows of a plan that share a tick group and a collection: from index {@code from} up to, but not including, {@code
 * to}.
 */
public record PlanSection(String title, int from, int to) {
    /** Divides rows that are in running order. A title names its collection only if there are several. */
    public static List<PlanSection> of(List<PlanRow> rows) {
        boolean severalCollections =
                rows.stream().map(row -> row.first().collection()).distinct().count() > 1;
        List<PlanSection> sections = new ArrayList<>();
        int from = 0;
        for (int to = 1; to <= rows.size(); to++) {
            TickPlacement first = rows.get(from).first();
            if (to == rows.size() || !together(first, rows.get(to).first())) {
                String collection = severalCollections
                        ? " of collection " + first.collection().name()
                        : "";
                sections.add(new PlanSection(first.startGroup() + collection, from, to));
                from = to;
            }
        }
        return sections;
    }

    private static boolean together(TickPlacement one, TickPlacement other) {
        return one.startGroup() == other.startGroup() && one.collection().equals(other.collection());
    }
}
