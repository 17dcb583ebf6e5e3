package dev.detent.plugin.assets.draco;

import static dev.detent.plugin.assets.draco.CornerTable.NONE;
import static dev.detent.plugin.assets.draco.CornerTable.next;
import static dev.detent.plugin.assets.draco.CornerTable.previous;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Predicts that a vertex completes a parallelogram with the triangle across an edge, or averages several of those. */
final class ParallelogramPredictor {
    private static final int MAX_AVERAGED = 4;

    private final MeshTraversal order;

    /** For each number of parallelograms that a vertex has, flags for those that span a crease and are left out. */
    private final @Nullable RansBits[] creases = new RansBits[MAX_AVERAGED];

    private final int[] usable = new int[MAX_AVERAGED];

    private ParallelogramPredictor(MeshTraversal order) {
        this.order = order;
    }

    static ValuePredictor single(MeshTraversal order) {
        return new ParallelogramPredictor(order)::predictFromOne;
    }

    static ValuePredictor readAveraged(DracoInput in, MeshTraversal order) {
        ParallelogramPredictor predictor = new ParallelogramPredictor(order);
        for (int i = 0; i < MAX_AVERAGED; i++) {
            predictor.creases[i] = in.varint() > 0 ? new RansBits(in) : null;
        }
        return predictor::predictFromSeveral;
    }

    private void predictFromOne(int[] values, int entry, int[] dest) {
        int corner = order.cornerOf(entry);
        if (isKnownAcross(corner, entry)) {
            Arrays.fill(dest, 0);
            addParallelogram(values, corner, dest);
        } else {
            ValuePredictor.previousValue(values, entry, dest);
        }
    }

    private void predictFromSeveral(int[] values, int entry, int[] dest) {
        int found = findUsable(entry);
        int used = 0;
        Arrays.fill(dest, 0);
        for (int i = 0; i < found; i++) {
            RansBits isCrease = creases[found - 1];
            if (isCrease == null) {
                throw new IllegalArgumentException("it has too few flags for creases");
            }
            if (!isCrease.next()) {
                addParallelogram(values, usable[i], dest);
                used++;
            }
        }
        if (used == 0) {
            ValuePredictor.previousValue(values, entry, dest);
        } else {
            for (int i = 0; i < dest.length; i++) {
                dest[i] /= used;
            }
        }
    }

    /** Looks around the entry's vertex: to the left, and then to the right if a boundary was in the way. */
    private int findUsable(int entry) {
        int start = order.cornerOf(entry);
        int found = 0;
        boolean leftwards = true;
        int corner = start;
        do {
            if (isKnownAcross(corner, entry)) {
                usable[found++] = corner;
            }
            corner = leftwards ? order.table.swingLeft(corner) : order.table.swingRight(corner);
            if (corner == NONE && leftwards) {
                leftwards = false;
                corner = order.table.swingRight(start);
            }
        } while (corner != NONE && corner != start && found < MAX_AVERAGED);
        return found;
    }

    private boolean isKnownAcross(int corner, int entry) {
        int far = order.table.opposite(corner);
        return far != NONE
                && order.entryAt(far) < entry
                && order.entryAt(next(far)) < entry
                && order.entryAt(previous(far)) < entry;
    }

    private void addParallelogram(int[] values, int corner, int[] sum) {
        int far = order.table.opposite(corner);
        int tip = order.entryAt(far) * sum.length;
        int one = order.entryAt(next(far)) * sum.length;
        int other = order.entryAt(previous(far)) * sum.length;
        for (int i = 0; i < sum.length; i++) {
            sum[i] += values[one + i] + values[other + i] - values[tip + i];
        }
    }
}
