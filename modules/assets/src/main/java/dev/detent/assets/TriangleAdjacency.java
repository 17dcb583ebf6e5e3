package dev.detent.assets;

import java.util.Arrays;

/**
 * Which triangles meet at an edge, as MikkTSpace sees it: vertices with the same position, normal and texture
 * coordinates count as one, whatever their indices. A <i>corner</i> is a place in the list of indices, and its edge
 * runs to the triangle's next corner.
 */
final class TriangleAdjacency {
    static final int NONE = -1;

    private final float[] positions;
    private final float[] normals;
    private final float[] texCoords;
    private final int[] corners;
    /** For each vertex, the first one that equals it. */
    private final int[] welded;
    /** For each corner, the one whose edge runs the other way, or {@link #NONE}. */
    private final int[] opposite;

    TriangleAdjacency(MeshVertices vertices, float[] texCoords, int[] corners) {
        positions = vertices.positions;
        normals = vertices.normals;
        this.texCoords = texCoords;
        this.corners = corners;
        welded = new int[vertices.count()];
        opposite = new int[corners.length];
        weld();
        pairEdges();
    }

    static int next(int corner) {
        return corner % 3 == 2 ? corner - 2 : corner + 1;
    }

    static int previous(int corner) {
        return corner % 3 == 0 ? corner + 2 : corner - 1;
    }

    int welded(int vertex) {
        return welded[vertex];
    }

    /** The corner at the same vertex in the triangle on one side or the other, or {@link #NONE}. */
    int around(int corner, boolean forwards) {
        int other = opposite[forwards ? corner : previous(corner)];
        return forwards && other != NONE ? next(other) : other;
    }

    /** Whether two of its corners are at one point. Such a triangle has no neighbours. */
    boolean isDegenerate(int triangle) {
        int a = corners[3 * triangle];
        int b = corners[3 * triangle + 1];
        int c = corners[3 * triangle + 2];
        return same(positions, 3, a, b) || same(positions, 3, b, c) || same(positions, 3, a, c);
    }

    private void weld() {
        int[] table = new int[4 * Integer.highestOneBit(welded.length | 1)];
        int mask = table.length - 1;
        Arrays.fill(table, NONE);
        for (int vertex = 0; vertex < welded.length; vertex++) {
            long hash = hash(texCoords, 2, vertex, hash(normals, 3, vertex, hash(positions, 3, vertex, 1)));
            int slot = (int) hash & mask;
            while (table[slot] != NONE && !equal(table[slot], vertex)) {
                slot = (slot + 1) & mask;
            }
            if (table[slot] == NONE) {
                table[slot] = vertex;
            }
            welded[vertex] = table[slot];
        }
    }

    /** Groups the edges by their lower vertex, and sorts each group by the higher one. */
    private void pairEdges() {
        Arrays.fill(opposite, NONE);
        int[] ends = new int[welded.length + 1];
        for (int corner = 0; corner < corners.length; corner++) {
            ends[Math.min(from(corner), to(corner)) + 1]++;
        }
        for (int vertex = 0; vertex < welded.length; vertex++) {
            ends[vertex + 1] += ends[vertex];
        }
        long[] edges = new long[corners.length];
        for (int corner = 0; corner < corners.length; corner++) {
            int from = from(corner);
            int to = to(corner);
            edges[ends[Math.min(from, to)]++] = (long) Math.max(from, to) << 32 | corner;
        }
        int start = 0;
        for (int vertex = 0; vertex < welded.length; vertex++) {
            Arrays.sort(edges, start, ends[vertex]);
            while (start < ends[vertex]) {
                int end = start + 1;
                while (end < ends[vertex] && edges[end] >> 32 == edges[start] >> 32) {
                    end++;
                }
                pair(edges, start, end);
                start = end;
            }
        }
    }

    /** Among the edges between two vertices, pairs the nth that runs one way with the nth that runs the other. */
    private void pair(long[] edges, int start, int end) {
        int up = find(edges, start, end, true);
        int down = find(edges, start, end, false);
        while (up < end && down < end) {
            opposite[(int) edges[up]] = (int) edges[down];
            opposite[(int) edges[down]] = (int) edges[up];
            up = find(edges, up + 1, end, true);
            down = find(edges, down + 1, end, false);
        }
    }

    private int find(long[] edges, int start, int end, boolean ascending) {
        for (int at = start; at < end; at++) {
            int corner = (int) edges[at];
            if ((from(corner) < to(corner)) == ascending && !isDegenerate(corner / 3)) {
                return at;
            }
        }
        return end;
    }

    private int from(int corner) {
        return welded[corners[corner]];
    }

    private int to(int corner) {
        return from(next(corner));
    }

    private boolean equal(int a, int b) {
        return same(positions, 3, a, b) && same(normals, 3, a, b) && same(texCoords, 2, a, b);
    }

    private static boolean same(float[] values, int size, int a, int b) {
        for (int i = 0; i < size; i++) {
            if (values[size * a + i] != values[size * b + i]) {
                return false;
            }
        }
        return true;
    }

    private static long hash(float[] values, int size, int vertex, long seed) {
        long hash = seed;
        for (int i = 0; i < size; i++) {
            // Adding zero turns -0 into 0.
            hash = (hash + Float.floatToRawIntBits(values[size * vertex + i] + 0f)) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 32;
        }
        return hash;
    }
}
