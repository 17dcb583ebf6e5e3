package dev.detent.assets;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/**
 * Computes a mesh's tangents by Morten Mikkelsen's method, MikkTSpace, which glTF prescribes and bakers of normal maps
 * use.
 *
 * <p>The triangles around a vertex form <i>fans</i>: runs that share edges, and whose textures are all mirrored or all
 * not. A fan's tangent is the mean of the directions in which U grows on its triangles, each projected across the
 * vertex's normal and weighted by its angle there. A vertex with several fans is split. Which vertices are split
 * reaches colliders, and depends on exact arithmetic alone.
 */
final class TangentGenerator {
    private static final int NONE = TriangleAdjacency.NONE;

    /**
     * A surface has about six corners for each vertex, so only heaps of triangles need more splits than this. Each
     * split copies the vertex in every morph target, so a small file could otherwise ask for any amount of memory.
     */
    private static final long MAX_SPLITS_PER_VERTEX = 6;

    private final MeshVertices vertices;
    private final float[] texCoords;
    private final int[] corners;
    private final TriangleAdjacency adjacency;
    /** For each triangle, 1, or -1 if its texture is mirrored, or 0 while it has no direction and is in no fan. */
    private final byte[] sides;
    /** For each triangle, the direction in which U grows, or zero. */
    private final float[] directions;
    /** For each corner, the first corner of its fan, or {@link #NONE}. */
    private final int[] fans;

    private final Vector3d first = new Vector3d();
    private final Vector3d second = new Vector3d();
    private final Vector3d right = new Vector3d();
    private final Vector3d normal = new Vector3d();

    private TangentGenerator(MeshVertices vertices, int[] corners, int set) {
        this.vertices = vertices;
        this.corners = corners;
        texCoords = vertices.texCoords[set];
        adjacency = new TriangleAdjacency(vertices, texCoords, corners);
        sides = new byte[corners.length / 3];
        directions = new float[corners.length];
        fans = new int[corners.length];
        Arrays.fill(fans, NONE);
    }

    /** Returns the vertices with tangents. Where a vertex is split, the indices in {@code corners} are updated. */
    static MeshVertices addTo(MeshVertices vertices, int[] corners, int set) {
        TangentGenerator generator = new TangentGenerator(vertices, corners, set);
        for (int triangle = 0; 3 * triangle < corners.length; triangle++) {
            generator.measure(triangle);
        }
        for (int corner = 0; corner < corners.length; corner++) {
            generator.startFan(corner);
        }
        return generator.buildVertices();
    }

    private void measure(int triangle) {
        int a = corners[3 * triangle];
        int b = corners[3 * triangle + 1];
        int c = corners[3 * triangle + 2];
        // V grows down an image, and a bitangent points up it.
        double u1 = (double) texCoords[2 * b] - texCoords[2 * a];
        double v1 = (double) texCoords[2 * a + 1] - texCoords[2 * b + 1];
        double u2 = (double) texCoords[2 * c] - texCoords[2 * a];
        double v2 = (double) texCoords[2 * a + 1] - texCoords[2 * c + 1];
        double side = Math.signum(u1 * v2 - u2 * v1);
        edge(a, b, first).mul(v2 * side, right).fma(-v1 * side, edge(a, c, second));
        if (!adjacency.isDegenerate(triangle) && right.normalize().isFinite()) {
            sides[triangle] = (byte) side;
            put(right, directions, 3 * triangle);
        }
    }

    private void startFan(int start) {
        if (fans[start] == NONE && hasDirection(start / 3)) {
            fans[start] = start;
            extendFan(start, true);
            extendFan(start, false);
        }
    }

    /** A triangle with no direction takes the side of the first fan that reaches it. */
    private void extendFan(int start, boolean forwards) {
        byte side = sides[start / 3];
        int corner = adjacency.around(start, forwards);
        while (corner != NONE && fans[corner] == NONE && sides[corner / 3] != -side) {
            sides[corner / 3] = side;
            fans[corner] = start;
            corner = adjacency.around(corner, forwards);
        }
    }

    private MeshVertices buildVertices() {
        int count = vertices.count();
        int[] fanOfVertex = new int[count];
        Arrays.fill(fanOfVertex, NONE);
        for (int corner = corners.length - 1; corner >= 0; corner--) {
            if (fans[corner] != NONE) {
                fanOfVertex[corners[corner]] = fans[corner];
            }
        }
        float[] sums = sumFans();
        Map<SplitVertex, Integer> splits = new LinkedHashMap<>();
        int[] fanOfWelded = new int[count];
        Arrays.fill(fanOfWelded, NONE);
        for (int corner = 0; corner < corners.length; corner++) {
            int vertex = corners[corner];
            int fan = fans[corner];
            if (fanOfWelded[adjacency.welded(vertex)] == NONE) {
                fanOfWelded[adjacency.welded(vertex)] = fan;
            }
            if (fan != NONE && fan != fanOfVertex[vertex] && splits.size() < MAX_SPLITS_PER_VERTEX * count) {
                int fresh = count + splits.size();
                corners[corner] = splits.computeIfAbsent(new SplitVertex(vertex, fan), unused -> fresh);
            }
        }
        MeshVertices result = splits.isEmpty()
                ? vertices.copy()
                : vertices.select(IntStream.concat(
                                IntStream.range(0, count),
                                splits.keySet().stream().mapToInt(SplitVertex::vertex))
                        .toArray());
        result.tangents = new float[4 * result.count()];
        for (int vertex = 0; vertex < count; vertex++) {
            // A vertex that only degenerate triangles use borrows from an equal one.
            int fan = fanOfVertex[vertex] != NONE ? fanOfVertex[vertex] : fanOfWelded[adjacency.welded(vertex)];
            putTangent(vertex, fan, sums, result.tangents, 4 * vertex);
        }
        splits.forEach((split, index) -> putTangent(split.vertex, split.fan, sums, result.tangents, 4 * index));
        return result;
    }

    /** Three floats at each corner that starts a fan. */
    private float[] sumFans() {
        float[] sums = new float[3 * corners.length];
        for (int corner = 0; corner < corners.length; corner++) {
            if (hasDirection(corner / 3)) {
                int vertex = corners[corner];
                useNormalOf(vertex);
                project(edge(vertex, corners[TriangleAdjacency.next(corner)], first));
                project(edge(vertex, corners[TriangleAdjacency.previous(corner)], second));
                double angle = Math.acos(Math.max(-1, Math.min(1, first.dot(second))));
                project(get(directions, corner / 3 * 3, right)).mul(angle);
                put(right.add(get(sums, 3 * fans[corner], first)), sums, 3 * fans[corner]);
            }
        }
        return sums;
    }

    private void putTangent(int vertex, int fan, float[] sums, float[] tangents, int at) {
        useNormalOf(vertex);
        if (fan == NONE || project(get(sums, 3 * fan, right)).lengthSquared() == 0) {
            // The texture coordinates give no direction here, so any direction along the surface will do.
            right.zero().setComponent(normal.minComponent(), 1).cross(normal).normalize();
        }
        put(right, tangents, at);
        tangents[at + 3] = fan == NONE ? 1 : sides[fan / 3];
    }

    private boolean hasDirection(int triangle) {
        return directions[3 * triangle] != 0 || directions[3 * triangle + 1] != 0 || directions[3 * triangle + 2] != 0;
    }

    private void useNormalOf(int vertex) {
        if (!get(vertices.normals, 3 * vertex, normal).normalize().isFinite()) {
            normal.set(0, 1, 0);
        }
    }

    /** Makes a vector a unit vector across the normal, or zero if it lies along it. */
    private Vector3d project(Vector3d vector) {
        return vector.fma(-vector.dot(normal), normal).normalize().isFinite() ? vector : vector.zero();
    }

    private Vector3d edge(int from, int to, Vector3d dest) {
        float[] positions = vertices.positions;
        return get(positions, 3 * to, dest).sub(positions[3 * from], positions[3 * from + 1], positions[3 * from + 2]);
    }

    private static Vector3d get(float[] values, int at, Vector3d dest) {
        return dest.set(values[at], values[at + 1], values[at + 2]);
    }

    private static void put(Vector3d vector, float[] values, int at) {
        values[at] = (float) vector.x;
        values[at + 1] = (float) vector.y;
        values[at + 2] = (float) vector.z;
    }

    /** A further copy of a vertex, for one of its fans after the first. */
    private record SplitVertex(int vertex, int fan) {}
}
