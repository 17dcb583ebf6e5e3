package dev.detent.physics.geometry;

import java.util.BitSet;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Checks that the corners and triangles from a save are those of a convex hull. */
public final class HullCheck {
    /** A fraction of the hull's radius. The corners of a prism are only as exact as floats. */
    private static final double TOLERANCE = 1e-5;

    /** In cubic metres, and well below that of the thinnest hull that can be built. */
    private static final double LEAST_VOLUME = 1e-12;

    private HullCheck() {}

    /** Returns the hull, or throws {@link IllegalArgumentException}. */
    public static TriangleMesh require(float[] givenPoints, int[] indices) {
        float[] points = TriangleMesh.checkedCopy("a hull", givenPoints);
        int corners = points.length / 3;
        check(corners >= 4 && corners <= HullBuilder.MAX_CORNERS, "has too few or too many corners");
        check(indices.length == 3 * (2 * corners - 4), "has the wrong number of triangles");
        checkClosed(corners, indices);
        TriangleMesh hull = new TriangleMesh(points, indices.clone());
        for (int at = 0; at < indices.length; at += 3) {
            Vector3d normal = TriangleMesh.normal(points, indices[at], indices[at + 1], indices[at + 2]);
            check(normal.normalize().isFinite(), "has a triangle without area");
            double surface = normal.dot(TriangleMesh.point(points, indices[at])) + TOLERANCE * hull.radius();
            for (int corner = 0; corner < corners; corner++) {
                check(normal.dot(TriangleMesh.point(points, corner)) <= surface, "is not convex");
            }
        }
        check(hull.volumeAndCentroid(new Vector3f()) >= LEAST_VOLUME, "has no volume");
        return hull;
    }

    /** Each edge must belong to two triangles, once in each direction. */
    private static void checkClosed(int corners, int[] indices) {
        BitSet edges = new BitSet();
        BitSet reversed = new BitSet();
        for (int at = 0; at < indices.length; at++) {
            int from = indices[at];
            int to = indices[at % 3 == 2 ? at - 2 : at + 1];
            check(Math.min(from, to) >= 0 && Math.max(from, to) < corners, "has an index out of range");
            edges.set(from * corners + to);
            reversed.set(to * corners + from);
        }
        check(edges.cardinality() == indices.length && edges.equals(reversed), "is not closed");
    }

    private static void check(boolean holds, String problem) {
        if (!holds) {
            throw new IllegalArgumentException("a hull " + problem);
        }
    }
}
