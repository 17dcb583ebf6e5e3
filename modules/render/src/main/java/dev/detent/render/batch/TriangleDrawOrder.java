package dev.detent.render.batch;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/**
 * Sorts the one-sided triangles of a transparent mesh into a single back-to-front order that suits every camera.
 *
 * <p>A triangle that faces the mesh's centre is <i>inward</i>: a camera outside sees it only on the far side of the
 * mesh. An <i>outward</i> triangle is seen only on the near side. So the triangles are sorted by the signed distance
 * from the centre to their planes, which is exact for convex shapes, parallel layers and concentric shells. In a small
 * mesh, every pair of triangles is then compared as well.
 */
final class TriangleDrawOrder {
    /** Distances are rounded to this fraction of the mesh's size, so that coplanar triangles keep their order. */
    static final double DISTANCE_PRECISION = 1e-4;

    static final int MAX_PAIRWISE_TRIANGLES = 1024;

    private final FloatBuffer positions;
    private final int[] corners;
    private final double step;
    private final int[] distances;
    private int[] order;

    /** {@code corners} holds three vertex indices for each triangle. */
    TriangleDrawOrder(FloatBuffer positions, int[] corners, ApproximateHull hull) {
        this.positions = positions;
        this.corners = corners;
        step = DISTANCE_PRECISION * hull.halfExtents().length();
        distances = new int[corners.length / 3];
        // A triangle with no area gives NaN, which rounds to 0.
        Arrays.setAll(distances, t ->
                (int) Math.round(normal(t).dot(corner(t, 0).sub(hull.centre())) / step));
        order = IntStream.range(0, distances.length)
                .mapToLong(t -> (long) distances[t] << Integer.SIZE | t)
                .sorted()
                .mapToInt(key -> (int) key)
                .toArray();
    }

    /** Whether all triangles lie in planes through the centre, as those of a window pane do. */
    boolean isFlat() {
        return Arrays.stream(distances).allMatch(distance -> distance == 0);
    }

    /** Moves each triangle of a small mesh after all that it can hide. In a cycle, the most inward goes first. */
    void refinePairwise() {
        int count = order.length;
        if (count > MAX_PAIRWISE_TRIANGLES) {
            return;
        }
        BitSet[] canHide = findOccludedTriangles();
        BitSet waiting = new BitSet();
        waiting.set(0, count);
        int[] refined = new int[count];
        for (int i = 0; i < count; i++) {
            int next = waiting.stream()
                    .filter(place -> !canHide[place].intersects(waiting))
                    .findFirst()
                    .orElse(waiting.nextSetBit(0));
            waiting.clear(next);
            refined[i] = order[next];
        }
        order = refined;
    }

    /** The index of the triangle at a position in the order. */
    int triangleAt(int place) {
        return order[place];
    }

    /** The number of positions up to and including the last inward triangle. */
    int inwardCount() {
        int count = order.length;
        while (count > 0 && distances[order[count - 1]] >= 0) {
            count--;
        }
        return count;
    }

    /**
     * For each position in the order, the positions of the triangles that it can hide. A can hide B if A has a corner
     * in front of B's plane, and B has a corner behind A's plane.
     */
    private BitSet[] findOccludedTriangles() {
        int count = order.length;
        Vector3d[] points = new Vector3d[3 * count];
        Arrays.setAll(points, i -> corner(order[i / 3], i % 3));
        Vector3d[] normals = new Vector3d[count];
        Arrays.setAll(normals, place -> normal(order[place]));
        BitSet[] canHide = new BitSet[count];
        for (int front = 0; front < count; front++) {
            canHide[front] = new BitSet(count);
            for (int back = 0; back < count; back++) {
                if (hasCornerOnSide(points, front, back, normals[back], 1)
                        && hasCornerOnSide(points, back, front, normals[front], -1)) {
                    canHide[front].set(back);
                }
            }
        }
        return canHide;
    }

    private boolean hasCornerOnSide(Vector3d[] points, int triangle, int other, Vector3d otherNormal, int side) {
        double plane = otherNormal.dot(points[3 * other]);
        for (int corner = 0; corner < 3; corner++) {
            if (side * (otherNormal.dot(points[3 * triangle + corner]) - plane) > step) {
                return true;
            }
        }
        return false;
    }

    private Vector3d normal(int triangle) {
        Vector3d first = corner(triangle, 0);
        return corner(triangle, 1)
                .sub(first)
                .cross(corner(triangle, 2).sub(first))
                .normalize();
    }

    private Vector3d corner(int triangle, int corner) {
        int at = 3 * corners[3 * triangle + corner];
        return new Vector3d(positions.get(at), positions.get(at + 1), positions.get(at + 2));
    }
}
