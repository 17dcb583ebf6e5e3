package dev.detent.plugin.assets.draco;

import static dev.detent.plugin.assets.draco.CornerTable.next;
import static dev.detent.plugin.assets.draco.CornerTable.previous;

/**
 * Predicts that a triangle has the same shape in the texture as in space. A flag says on which side of the known edge
 * its tip lies. The encoder does the same arithmetic in 64 bits, so overflows must be kept as they are.
 */
final class TexCoordPredictor implements ValuePredictor {
    private final MeshTraversal order;
    private final QuantizedPositions positions;
    private final boolean[] sides;
    private int unreadSides;
    private final long[] base = new long[3];
    private final long[] toTip = new long[3];

    TexCoordPredictor(DracoInput in, MeshTraversal order, QuantizedPositions positions) {
        this.order = order;
        this.positions = positions;
        unreadSides = in.integer(Integer.BYTES);
        DracoInput.require(unreadSides >= 0 && unreadSides <= order.entryCount(), "it has too many orientations");
        sides = new boolean[unreadSides];
        RansBits isSame = new RansBits(in);
        boolean side = true;
        for (int i = 0; i < sides.length; i++) {
            side = side == isSame.next();
            sides[i] = side;
        }
    }

    @Override
    public void predict(int[] values, int entry, int[] dest) {
        int from = order.entryAt(next(order.cornerOf(entry)));
        int to = order.entryAt(previous(order.cornerOf(entry)));
        if (from >= entry) {
            ValuePredictor.previousValue(values, entry, dest);
        } else if (to >= entry || !predictFromEdge(values, entry, from, to, dest)) {
            System.arraycopy(values, 2 * from, dest, 0, 2);
        }
    }

    /** Returns false if the edge has no length, in space or in the texture. */
    private boolean predictFromEdge(int[] values, int entry, int from, int to, int[] dest) {
        long baseU = (long) values[2 * to] - values[2 * from];
        long baseV = (long) values[2 * to + 1] - values[2 * from + 1];
        positions.edge(order.pointOf(from), order.pointOf(to), base);
        long baseSquared = dot(base, base);
        if ((baseU == 0 && baseV == 0) || baseSquared == 0) {
            return false;
        }
        positions.edge(order.pointOf(from), order.pointOf(entry), toTip);
        long along = dot(base, toTip);
        for (int axis = 0; axis < 3; axis++) {
            toTip[axis] -= along * base[axis] / baseSquared;
        }
        long across = unsignedRoot(dot(toTip, toTip) * baseSquared) * (sides[--unreadSides] ? 1 : -1);
        dest[0] = (int) ((values[2 * from] * baseSquared + along * baseU + across * baseV) / baseSquared);
        dest[1] = (int) ((values[2 * from + 1] * baseSquared + along * baseV - across * baseU) / baseSquared);
        return true;
    }

    private static long dot(long[] one, long[] other) {
        return one[0] * other[0] + one[1] * other[1] + one[2] * other[2];
    }

    /** The square root, rounded down. The estimate is at most two too large. */
    private static long unsignedRoot(long square) {
        long root = Math.min((long) Math.sqrt(2.0 * (square >>> 1)) + 1, 0xFFFFFFFFL);
        while (Long.compareUnsigned(root * root, square) > 0) {
            root--;
        }
        return root;
    }
}
