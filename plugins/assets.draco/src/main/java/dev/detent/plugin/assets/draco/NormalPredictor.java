package dev.detent.plugin.assets.draco;

import static dev.detent.plugin.assets.draco.CornerTable.NONE;
import static dev.detent.plugin.assets.draco.CornerTable.next;
import static dev.detent.plugin.assets.draco.CornerTable.previous;

/** Predicts a normal as the sum of those of the triangles around its vertex, weighted by area. */
final class NormalPredictor implements ValuePredictor {
    private static final long LONGEST_SUM = 1 << 29;

    private final MeshTraversal order;
    private final QuantizedPositions positions;
    private final OctahedralGrid grid;
    private final RansBits isFlipped;
    private final long[] one = new long[3];
    private final long[] other = new long[3];

    NormalPredictor(DracoInput in, MeshTraversal order, QuantizedPositions positions, OctahedralGrid grid) {
        this.order = order;
        this.positions = positions;
        this.grid = grid;
        isFlipped = new RansBits(in);
    }

    @Override
    public void predict(int[] values, int entry, int[] dest) {
        CornerTable table = order.table;
        int centre = order.pointOf(entry);
        int first = table.firstCorners[table.vertices[order.cornerOf(entry)]];
        long x = 0;
        long y = 0;
        long z = 0;
        for (int corner = first; corner != NONE; corner = table.swingRightUntil(first, corner)) {
            positions.edge(centre, order.pointOf(order.entryAt(next(corner))), one);
            positions.edge(centre, order.pointOf(order.entryAt(previous(corner))), other);
            x += one[1] * other[2] - one[2] * other[1];
            y += one[2] * other[0] - one[0] * other[2];
            z += one[0] * other[1] - one[1] * other[0];
        }
        long divisor = Math.max(1, (Math.abs(x) + Math.abs(y) + Math.abs(z)) / LONGEST_SUM);
        grid.project((int) (x / divisor), (int) (y / divisor), (int) (z / divisor), isFlipped.next(), dest);
    }
}
