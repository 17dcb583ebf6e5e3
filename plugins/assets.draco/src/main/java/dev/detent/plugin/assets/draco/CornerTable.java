package dev.detent.plugin.assets.draco;

import java.util.Arrays;

/**
 * The connectivity of a triangle mesh. Triangle {@code t} has the corners {@code 3t} to {@code 3t + 2}. Two corners are
 * opposite if they face each other across an edge.
 *
 * <p>Corners only ever become opposite in pairs. Swinging around a vertex therefore either ends at a boundary or comes
 * back to where it began, however damaged the data is.
 */
final class CornerTable {
    static final int NONE = -1;

    /** For each corner, its vertex. */
    final int[] vertices;

    /** For each vertex, the corner from which swinging right reaches all its others; {@link #NONE} if it has none. */
    final int[] firstCorners;

    int vertexCount;

    private final int[] opposites;

    CornerTable(int corners, int maxVertices) {
        vertices = filledWithNone(corners);
        opposites = filledWithNone(corners);
        firstCorners = filledWithNone(maxVertices);
    }

    static int next(int corner) {
        return corner % 3 == 2 ? corner - 2 : corner + 1;
    }

    static int previous(int corner) {
        return corner % 3 == 0 ? corner + 2 : corner - 1;
    }

    static int[] filledWithNone(int length) {
        int[] array = new int[length];
        Arrays.fill(array, NONE);
        return array;
    }

    int cornerCount() {
        return vertices.length;
    }

    int opposite(int corner) {
        return opposites[corner];
    }

    void makeOpposite(int one, int other) {
        DracoInput.require(
                one != other && opposites[one] == NONE && opposites[other] == NONE, "an edge has three triangles");
        opposites[one] = other;
        opposites[other] = one;
    }

    /** The same vertex's corner in the triangle to the left, or {@link #NONE}. */
    int swingLeft(int corner) {
        int opposite = opposites[next(corner)];
        return opposite == NONE ? NONE : next(opposite);
    }

    /** The same vertex's corner in the triangle to the right, or {@link #NONE}. */
    int swingRight(int corner) {
        int opposite = opposites[previous(corner)];
        return opposite == NONE ? NONE : previous(opposite);
    }

    /** Like {@link #swingRight}, but it also ends after a whole turn from {@code start}. */
    int swingRightUntil(int start, int corner) {
        int right = swingRight(corner);
        return right == start ? NONE : right;
    }

    boolean isOnBoundary(int vertex) {
        return swingLeft(firstCorners[vertex]) == NONE;
    }

    /** Checks that each vertex is one fan of triangles, so that a visit to every fan takes linear time. */
    void checkFans() {
        int reached = 0;
        for (int vertex = 0; vertex < vertexCount; vertex++) {
            int first = firstCorners[vertex];
            for (int corner = first; corner != NONE; corner = swingRightUntil(first, corner)) {
                DracoInput.require(vertices[corner] == vertex, "neighbouring triangles disagree about a vertex");
                reached++;
            }
        }
        DracoInput.require(reached == cornerCount(), "a triangle is not connected to its vertices");
    }
}
