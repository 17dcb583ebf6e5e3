package dev.detent.physics.geometry;

import dev.detent.physics.validation.PhysicsRange;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** An immutable triangle mesh. Its triangles are counter-clockwise when seen from the front. */
public final class TriangleMesh {
    /** The most points, and the most triangles, that a shape may be made from. */
    public static final int LIMIT = 2_000_000;

    /** Its corners are then as many as a hull may have. */
    public static final int PRISM_SIDES = 64;

    /** Twice the area below which a triangle has no usable normal, in square metres. */
    private static final double SLIVER = 1e-10;

    private final float[] points;
    private final int[] indices;
    private final float radius;

    TriangleMesh(float[] points, int[] indices) {
        this.points = points;
        this.indices = indices;
        float furthest = 0;
        for (int i = 0; i < points.length; i += 3) {
            furthest = Math.max(furthest, Vector3f.length(points[i], points[i + 1], points[i + 2]));
        }
        radius = furthest;
    }

    /** Checks and copies a mesh, leaving out triangles that have no area. */
    public static TriangleMesh mesh(float[] givenPoints, int[] givenIndices) {
        float[] points = checkedCopy("a mesh", givenPoints);
        requireTriples("the indices of a mesh", givenIndices.length);
        int[] indices = givenIndices.clone();
        for (int index : indices) {
            if (index < 0 || index >= points.length / 3) {
                throw new IllegalArgumentException(
                        "a mesh of " + points.length / 3 + " points cannot have the index " + index);
            }
        }
        int kept = 0;
        for (int i = 0; i < indices.length; i += 3) {
            if (normal(points, indices[i], indices[i + 1], indices[i + 2]).length() > SLIVER) {
                System.arraycopy(indices, i, indices, kept, 3);
                kept += 3;
            }
        }
        if (kept == 0) {
            throw new IllegalArgumentException("a mesh needs a triangle that has an area");
        }
        return new TriangleMesh(points, Arrays.copyOf(indices, kept));
    }

    /** Checks some points, and builds their convex hull. */
    public static TriangleMesh hull(float[] points) {
        return new HullBuilder(checkedCopy("a hull", points)).build();
    }

    /** A regular prism along Y, with corners in the directions of X and Z. */
    public static TriangleMesh prism(float radius, float height) {
        float[] points = new float[6 * PRISM_SIDES];
        IntStream.Builder indices = IntStream.builder();
        for (int side = 0; side < PRISM_SIDES; side++) {
            double angle = 2 * Math.PI * side / PRISM_SIDES;
            int low = 2 * side;
            for (int corner = low; corner <= low + 1; corner++) {
                points[3 * corner] = (float) (radius * StrictMath.cos(angle));
                points[3 * corner + 1] = corner == low ? -height / 2 : height / 2;
                points[3 * corner + 2] = (float) (radius * StrictMath.sin(angle));
            }
            int next = 2 * ((side + 1) % PRISM_SIDES);
            IntStream.of(low, low + 1, next, next, low + 1, next + 1).forEach(indices);
            if (low != 0 && next != 0) {
                IntStream.of(0, low, next, 1, next + 1, low + 1).forEach(indices);
            }
        }
        return new TriangleMesh(points, indices.build().toArray());
    }

    /** The surface over a grid of heights, centred on the origin and facing up. The heights are given row by row. */
    public static TriangleMesh grid(float sizeX, float sizeZ, int columns, float[] heights) {
        int rows = heights.length / columns;
        float[] points = new float[3 * heights.length];
        IntBuffer indices = IntBuffer.allocate(6 * (rows - 1) * (columns - 1));
        for (int at = 0; at < heights.length; at++) {
            int row = at / columns;
            int column = at % columns;
            points[3 * at] = (float) (sizeX * (column / (columns - 1.0) - 0.5));
            points[3 * at + 1] = heights[at];
            points[3 * at + 2] = (float) (sizeZ * (row / (rows - 1.0) - 0.5));
            if (row < rows - 1 && column < columns - 1) {
                indices.put(at).put(at + columns).put(at + 1);
                indices.put(at + 1).put(at + columns).put(at + columns + 1);
            }
        }
        return new TriangleMesh(points, indices.array());
    }

    /** Three coordinates for each point, as a copy. */
    public float[] points() {
        return points.clone();
    }

    /** Three points for each triangle, as a copy. */
    public int[] indices() {
        return indices.clone();
    }

    /** The distance from the origin to the furthest point. */
    public float radius() {
        return radius;
    }

    public float[] scaledPoints(Vector3fc scale) {
        float[] scaled = new float[points.length];
        for (int i = 0; i < scaled.length; i++) {
            scaled[i] = points[i] * scale.get(i % 3);
        }
        return scaled;
    }

    /**
     * The mesh, scaled. A scale that mirrors it also reverses the winding, so that the triangles still face outwards.
     */
    public TriangleMesh scaledMesh(Vector3fc scale) {
        int[] order = indices.clone();
        if (scale.x() * scale.y() * scale.z() < 0) {
            for (int i = 0; i < order.length; i += 3) {
                order[i] = indices[i + 1];
                order[i + 1] = indices[i];
            }
        }
        return mesh(scaledPoints(scale), order);
    }

    /** Returns the volume of a closed surface, and fills {@code centre} with its centroid. */
    public float volumeAndCentroid(Vector3f centre) {
        Vector3d apex = point(points, indices[0]);
        Vector3d moment = new Vector3d();
        double volume = 0;
        for (int i = 0; i < indices.length; i += 3) {
            Vector3d a = point(points, indices[i]).sub(apex);
            Vector3d b = point(points, indices[i + 1]).sub(apex);
            Vector3d c = point(points, indices[i + 2]).sub(apex);
            double tetrahedron = a.dot(b.cross(c, new Vector3d())) / 6;
            volume += tetrahedron;
            moment.fma(tetrahedron / 4, a.add(b).add(c));
        }
        centre.set(moment.div(volume).add(apex));
        return (float) volume;
    }

    static Vector3d point(float[] points, int index) {
        return new Vector3d(points[3 * index], points[3 * index + 1], points[3 * index + 2]);
    }

    /** A triangle's normal, whose length is twice the triangle's area. */
    static Vector3d normal(float[] points, int a, int b, int c) {
        Vector3d corner = point(points, a);
        return point(points, b).sub(corner).cross(point(points, c).sub(corner));
    }

    static float[] checkedCopy(String what, float[] given) {
        requireTriples("the coordinates of " + what, given.length);
        float[] points = given.clone();
        String coordinate = "each coordinate of " + what;
        for (float value : points) {
            PhysicsRange.OFFSET.require(coordinate, value);
        }
        return points;
    }

    private static void requireTriples(String what, int count) {
        if (count % 3 != 0 || count / 3 > LIMIT) {
            throw new IllegalArgumentException(
                    what + " must come in threes, at most " + LIMIT + " of them, but number " + count);
        }
    }
}
