package dev.detent.plugin.physics.ode.geometry;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** An immutable tree of bounding boxes over the triangles of a mesh, in the mesh's own space. */
final class TriangleAabbTree {
    private static final int LEAF_SIZE = 4;

    private final float[] points;
    private final int[] indices;

    /** The triangles, so ordered that each node covers a run of them and each child half of that run. */
    private final int[] order;

    /** The children of node n are 2n + 1 and 2n + 2. */
    private final Aabb[] nodes;

    TriangleAabbTree(float[] points, int[] indices) {
        this.points = points;
        this.indices = indices;
        order = IntStream.range(0, indices.length / 3).toArray();
        nodes = new Aabb[4 * Integer.highestOneBit(order.length / LEAF_SIZE + 1)];
        build(0, 0, order.length);
    }

    Aabb bounds() {
        return nodes[0];
    }

    /**
     * Visits the corners of each triangle whose bounds a moving box crosses, roughly from near to far. The visitor may
     * keep and change them.
     *
     * @param maxFraction the fraction of the move that still matters, at most 1, which the visitor may lower
     */
    void visit(SweptAabb sweep, DoubleSupplier maxFraction, Consumer<Vector3d[]> visitor) {
        if (sweep.crosses(nodes[0])) {
            visit(0, 0, order.length, sweep, maxFraction, visitor);
        }
    }

    private void visit(
            int node, int from, int to, SweptAabb sweep, DoubleSupplier maxFraction, Consumer<Vector3d[]> visitor) {
        if (to - from <= LEAF_SIZE) {
            for (int i = from; i < to; i++) {
                Vector3d[] corners = corners(order[i]);
                if (sweep.entryFraction(Aabb.around(corners, 0)) <= maxFraction.getAsDouble()) {
                    visitor.accept(corners);
                }
            }
            return;
        }
        int middle = (from + to) >>> 1;
        double left = sweep.entryFraction(nodes[2 * node + 1]);
        double right = sweep.entryFraction(nodes[2 * node + 2]);
        if (right < left && right <= maxFraction.getAsDouble()) {
            visit(2 * node + 2, middle, to, sweep, maxFraction, visitor);
        }
        if (left <= maxFraction.getAsDouble()) {
            visit(2 * node + 1, from, middle, sweep, maxFraction, visitor);
        }
        if (right >= left && right <= maxFraction.getAsDouble()) {
            visit(2 * node + 2, middle, to, sweep, maxFraction, visitor);
        }
    }

    private void build(int node, int from, int to) {
        Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
        for (int i = from; i < to; i++) {
            for (Vector3d corner : corners(order[i])) {
                min.min(corner);
                max.max(corner);
            }
        }
        nodes[node] = new Aabb(min.x, min.y, min.z, max.x, max.y, max.z);
        if (to - from > LEAF_SIZE) {
            int axis = new Vector3d(max).sub(min).maxComponent();
            sort(from, to, axis, min.get(axis));
            int middle = (from + to) >>> 1;
            build(2 * node + 1, from, middle);
            build(2 * node + 2, middle, to);
        }
    }

    /** Floats that are not negative sort as their bits do, so a key and its triangle fit in one long. */
    private void sort(int from, int to, int axis, double lowest) {
        long[] keyed = new long[to - from];
        for (int i = from; i < to; i++) {
            double key = 0;
            for (int corner = 0; corner < 3; corner++) {
                key += points[3 * indices[3 * order[i] + corner] + axis] - lowest;
            }
            keyed[i - from] = ((long) Float.floatToIntBits((float) key) << 32) | order[i];
        }
        Arrays.sort(keyed);
        for (int i = from; i < to; i++) {
            order[i] = (int) keyed[i - from];
        }
    }

    private Vector3d[] corners(int triangle) {
        return new Vector3d[] {
            ConvexShape.corner(points, indices[3 * triangle]),
            ConvexShape.corner(points, indices[3 * triangle + 1]),
            ConvexShape.corner(points, indices[3 * triangle + 2])
        };
    }
}
