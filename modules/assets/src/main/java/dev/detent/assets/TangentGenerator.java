package dev.detent.assets;

import java.util.Arrays;
import java.util.BitSet;
import org.joml.Vector3d;

/**
 * Computes a mesh's tangents from its texture coordinates. Each triangle adds the direction in which U grows to its
 * three vertices, weighted by the angle at each. If a triangle with a mirrored texture shares a vertex with an
 * unmirrored one, their directions would cancel, so that vertex is split in two.
 */
final class TangentGenerator {
    private final MeshVertices vertices;
    private final float[] texCoords;

    /**
     * The summed directions, three floats for each "side". A vertex has two sides: side {@code 2 * vertex} collects its
     * unmirrored triangles, and the next side its mirrored ones.
     */
    private final float[] sums;

    private final BitSet sidesInUse = new BitSet();
    private final Vector3d first = new Vector3d();
    private final Vector3d second = new Vector3d();
    private final Vector3d right = new Vector3d();
    private final Vector3d up = new Vector3d();
    private final Vector3d normal = new Vector3d();

    private TangentGenerator(MeshVertices vertices, int set) {
        this.vertices = vertices;
        texCoords = vertices.texCoords[set];
        sums = new float[6 * vertices.count()];
    }

    /** Returns the vertices with tangents. Where a vertex is split, the indices in {@code corners} are updated. */
    static MeshVertices addTo(MeshVertices vertices, int[] corners, int set) {
        TangentGenerator tangents = new TangentGenerator(vertices, set);
        int[] sides = new int[corners.length];
        for (int i = 0; i < corners.length; i += 3) {
            tangents.addTriangle(corners, i, sides);
        }
        return tangents.buildVertices(corners, sides);
    }

    private void addTriangle(int[] corners, int start, int[] sides) {
        int a = corners[start];
        int b = corners[start + 1];
        int c = corners[start + 2];
        double u1 = (double) texCoords[2 * b] - texCoords[2 * a];
        double v1 = (double) texCoords[2 * b + 1] - texCoords[2 * a + 1];
        double u2 = (double) texCoords[2 * c] - texCoords[2 * a];
        double v2 = (double) texCoords[2 * c + 1] - texCoords[2 * a + 1];
        double sign = Math.signum(u1 * v2 - u2 * v1);
        edge(a, b, first);
        edge(a, c, second);
        first.mul(v2 * sign, right).fma(-v1 * sign, second).normalize();
        // V grows down an image, and a bitangent points up it.
        first.mul(u2 * sign, up).fma(-u1 * sign, second);
        for (int i = 0; i < 3; i++) {
            int vertex = corners[start + i];
            int side = 2 * vertex + (normalOf(vertex).cross(right).dot(up) < 0 ? 1 : 0);
            sides[start + i] = side;
            sidesInUse.set(side);
            double angle = edge(vertex, corners[start + (i + 1) % 3], first)
                    .angle(edge(vertex, corners[start + (i + 2) % 3], second));
            if (right.isFinite() && Double.isFinite(angle)) {
                for (int axis = 0; axis < 3; axis++) {
                    sums[3 * side + axis] += (float) (angle * right.get(axis));
                }
            }
        }
    }

    private MeshVertices buildVertices(int[] corners, int[] sides) {
        int count = vertices.count();
        int[] sideOfVertex = new int[2 * count];
        int[] vertexOfSide = new int[2 * count];
        int total = count;
        for (int vertex = 0; vertex < count; vertex++) {
            int plain = 2 * vertex;
            sideOfVertex[vertex] = plain;
            vertexOfSide[plain] = vertex;
            if (sidesInUse.get(plain + 1)) {
                int mirrored = sidesInUse.get(plain) ? total++ : vertex;
                sideOfVertex[mirrored] = plain + 1;
                vertexOfSide[plain + 1] = mirrored;
            }
        }
        Arrays.setAll(corners, corner -> vertexOfSide[sides[corner]]);
        MeshVertices result = total == count
                ? vertices.copy()
                : vertices.select(Arrays.stream(sideOfVertex, 0, total)
                        .map(side -> side / 2)
                        .toArray());
        result.tangents = new float[4 * total];
        for (int vertex = 0; vertex < total; vertex++) {
            putTangent(sideOfVertex[vertex], result.tangents, 4 * vertex);
        }
        return result;
    }

    private void putTangent(int side, float[] tangents, int at) {
        if (!normalOf(side / 2).normalize().isFinite()) {
            normal.set(0, 1, 0);
        }
        right.set(sums[3 * side], sums[3 * side + 1], sums[3 * side + 2]);
        if (!right.fma(-right.dot(normal), normal).normalize().isFinite()) {
            // The texture coordinates give no direction here, so any direction along the surface will do.
            right.zero().setComponent(normal.minComponent(), 1).cross(normal).normalize();
        }
        for (int axis = 0; axis < 3; axis++) {
            tangents[at + axis] = (float) right.get(axis);
        }
        tangents[at + 3] = side % 2 == 0 ? 1 : -1;
    }

    private Vector3d normalOf(int vertex) {
        float[] normals = vertices.normals;
        return normal.set(normals[3 * vertex], normals[3 * vertex + 1], normals[3 * vertex + 2]);
    }

    private Vector3d edge(int from, int to, Vector3d dest) {
        float[] positions = vertices.positions;
        return dest.set(positions[3 * to], positions[3 * to + 1], positions[3 * to + 2])
                .sub(positions[3 * from], positions[3 * from + 1], positions[3 * from + 2]);
    }
}
