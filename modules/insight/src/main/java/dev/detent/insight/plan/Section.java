package dev.detent.insight.plan;

import dev.detent.tick.TickPlacement;
import java.util.ArrayList;
import java.util.List;

/** The folds of one group of one collection, from an index up to another. */
public record Section(String title, int from, int to) {
    /** Divides folds that are in running order. A title names its collection only if there are several. */
    public static List<Section> of(List<Fold> folds) {
        boolean severalCollections =
                folds.stream().map(fold -> fold.first().collection()).distinct().count() > 1;
        List<Section> sections = new ArrayList<>();
        int from = 0;
        for (int to = 1; to <= folds.size(); to++) {
            TickPlacement first = folds.get(from).first();
            if (to == folds.size() || !together(first, folds.get(to).first())) {
                String collection = severalCollections
                        ? " of collection " + first.collection().name()
                        : "";
                sections.add(new Section(first.startGroup() + collection, from, to));
                from = to;
            }
        }
        return sections;
    }

    private static boolean together(TickPlacement one, TickPlacement other) {
        return one.startGroup() == other.startGroup() && one.collection().equals(other.collection());
    }
}
