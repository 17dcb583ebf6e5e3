package dev.detent.assets;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Indexed triangles, counter-clockwise seen from the front. Each buffer that it returns is a new read-only view.
 * Immutable, and safe on any thread.
 */
public final class Mesh {
    private final float[] positions;
    private final float[] normals;
    private final float[] texCoords;
    private final float[] colors;
    private final int[] indices;
    private final Bounds bounds;

    private Mesh(float[] positions, float[] normals, float[] texCoords, float[] colors, int[] indices) {
        this.positions = positions;
        this.normals = normals;
        this.texCoords = texCoords;
        this.colors = colors;
        this.indices = indices;
        Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
        enclose(new Matrix4f(), min, max);
        bounds = new Bounds(min, max);
    }

    /** Starts a mesh from x, y and z for each vertex. */
    public static Builder builder(float... positions) {
        return new Builder(positions.clone());
    }

    /** The number of vertices. */
    public int vertexCount() {
        return positions.length / 3;
    }

    /** The number of triangles. */
    public int triangleCount() {
        return indices.length / 3;
    }

    /** Three floats a vertex. */
    public FloatBuffer positions() {
        return view(positions);
    }

    /** Three floats a vertex. */
    public FloatBuffer normals() {
        return view(normals);
    }

    /** Two floats a vertex, with (0, 0) at an image's top left; empty if it has none. */
    public FloatBuffer texCoords() {
        return view(texCoords);
    }

    /** Linear red, green, blue and alpha for each vertex; empty if it has none. */
    public FloatBuffer colors() {
        return view(colors);
    }

    /** Three vertices a triangle. */
    public IntBuffer indices() {
        return IntBuffer.wrap(indices).asReadOnlyBuffer();
    }

    /** The box round its vertices. */
    public Bounds bounds() {
        return bounds;
    }

    long byteSize() {
        return 4 * ((long) positions.length + normals.length + texCoords.length + colors.length + indices.length);
    }

    void enclose(Matrix4fc transform, Vector3f min, Vector3f max) {
        Vector3f point = new Vector3f();
        for (int i = 0; i < positions.length; i += 3) {
            transform.transformPosition(positions[i], positions[i + 1], positions[i + 2], point);
            min.min(point);
            max.max(point);
        }
    }

    private static FloatBuffer view(float[] values) {
        return FloatBuffer.wrap(values).asReadOnlyBuffer();
    }

    /** Collects a mesh, and copies what it is given. For one thread at a time. */
    public static final class Builder {
        private final float[] positions;
        private float[] normals = {};
        private float[] texCoords = {};
        private float[] colors = {};
        private int @Nullable [] indices;

        private Builder(float[] positions) {
            this.positions = positions;
        }

        /** Sets the normals. Without them, each triangle gets vertices of its own and is shaded flat. */
        public Builder normals(float... normals) {
            this.normals = normals.clone();
            return this;
        }

        /** Sets the texture coordinates. */
        public Builder texCoords(float... texCoords) {
            this.texCoords = texCoords.clone();
            return this;
        }

        /** Sets the vertex colours. */
        public Builder colors(float... colors) {
            this.colors = colors.clone();
            return this;
        }

        /** Sets the triangles. Without them, every three vertices make one. */
        public Builder indices(int... indices) {
            this.indices = indices.clone();
            return this;
        }

        /**
         * The mesh.
         *
         * @throws IllegalArgumentException if lengths disagree, an index is out of range or a number is not finite
         */
        public Mesh build() {
            int vertices = positions.length / 3;
            check("positions", positions, 3 * vertices);
            check("normals", normals, 3 * vertices);
            check("texture coordinates", texCoords, 2 * vertices);
            check("colours", colors, 4 * vertices);
            int[] corners =
                    indices != null ? indices : IntStream.range(0, vertices).toArray();
            if (corners.length % 3 != 0) {
                throw new IllegalArgumentException(corners.length + " corners do not make whole triangles");
            }
            for (int corner : corners) {
                if (corner < 0 || corner >= vertices) {
                    throw new IllegalArgumentException("index " + corner + " is outside " + vertices + " vertices");
                }
            }
            if (normals.length > 0) {
                return new Mesh(positions, normals, texCoords, colors, corners);
            }
            float[] apart = FlatShading.perCorner(positions, 3, corners);
            return new Mesh(
                    apart,
                    FlatShading.normals(apart),
                    FlatShading.perCorner(texCoords, 2, corners),
                    FlatShading.perCorner(colors, 4, corners),
                    IntStream.range(0, corners.length).toArray());
        }

        private static void check(String what, float[] values, int expected) {
            if (values.length != 0 && values.length != expected) {
                throw new IllegalArgumentException(
                        "the " + what + " have " + values.length + " numbers, not " + expected);
            }
            for (float value : values) {
                if (!Float.isFinite(value)) {
                    throw new IllegalArgumentException("the " + what + " hold " + value);
                }
            }
        }
    }
}
