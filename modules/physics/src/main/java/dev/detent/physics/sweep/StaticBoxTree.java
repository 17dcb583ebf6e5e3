package dev.detent.physics.sweep;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** An immutable tree of numbered, axis-aligned boxes. A search for overlaps allocates nothing. */
public final class StaticBoxTree {
    /** A box by its lowest and highest corners. */
    public record NumberedBox(int number, Vector3fc min, Vector3fc max) {}

    private final Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
    private final Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
    private final int number;
    private final @Nullable StaticBoxTree low;
    private final @Nullable StaticBoxTree high;

    /** Takes at least one box. */
    public StaticBoxTree(List<NumberedBox> boxes) {
        for (NumberedBox box : boxes) {
            min.min(box.min);
            max.max(box.max);
        }
        number = boxes.get(0).number;
        if (boxes.size() == 1) {
            low = null;
            high = null;
        } else {
            int axis = new Vector3f(max).sub(min).maxComponent();
            List<NumberedBox> sorted = new ArrayList<>(boxes);
            sorted.sort(Comparator.comparingDouble(box -> box.min.get(axis) + box.max.get(axis)));
            low = new StaticBoxTree(sorted.subList(0, sorted.size() / 2));
            high = new StaticBoxTree(sorted.subList(sorted.size() / 2, sorted.size()));
        }
    }

    /** Gives a visitor the number of each box that overlaps the one between two corners. */
    public void find(Vector3fc from, Vector3fc to, IntConsumer visitor) {
        for (int axis = 0; axis < 3; axis++) {
            if (from.get(axis) > max.get(axis) || to.get(axis) < min.get(axis)) {
                return;
            }
        }
        if (low == null || high == null) {
            visitor.accept(number);
        } else {
            low.find(from, to, visitor);
            high.find(from, to, visitor);
        }
    }
}
