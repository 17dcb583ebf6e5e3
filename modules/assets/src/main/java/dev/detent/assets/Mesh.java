package dev.detent.assets;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Indexed triangles, counter-clockwise seen from the front. Each buffer that it returns is a new read-only view,
 * direct and in native byte order, so JOML and LWJGL can read it. Its memory lasts as long as the mesh or the view.
 * Immutable, and safe on any thread.
 */
public final class Mesh {
    /** How many sets of texture coordinates a mesh can have. */
    public static final int TEX_COORD_SETS = 2;

    private final MeshVertices vertices;
    private final int[] indices;
    private final Bounds bounds;
    private final OffHeapCopy directPositions;
    private final OffHeapCopy directNormals;
    private final OffHeapCopy directTangents;
    private final OffHeapCopy[] directTexCoords;
    private final OffHeapCopy directColors;
    private final OffHeapCopy directIndices;
    private final OffHeapCopy directJoints;
    private final OffHeapCopy directJointWeights;
    private final List<MorphTarget> morphTargets;

    private Mesh(MeshVertices vertices, int[] indices) {
        this.vertices = vertices;
        this.indices = indices;
        directPositions = OffHeapCopy.of(vertices.positions);
        directNormals = OffHeapCopy.of(vertices.normals);
        directTangents = OffHeapCopy.of(vertices.tangents);
        directTexCoords = Arrays.stream(vertices.texCoords).map(OffHeapCopy::of).toArray(OffHeapCopy[]::new);
        directColors = OffHeapCopy.of(vertices.colors);
        directIndices = OffHeapCopy.of(indices);
        directJoints = OffHeapCopy.of(IntStream.range(0, vertices.joints.length)
                .map(i -> (int) vertices.joints[i])
                .toArray());
        directJointWeights = OffHeapCopy.of(vertices.jointWeights);
        morphTargets = vertices.targets.stream().map(MorphTarget::new).toList();
        Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
        growBounds(new Matrix4f(), min, max);
        bounds = new Bounds(min, max);
    }

    /** Starts a mesh from x, y and z for each vertex. */
    public static Builder builder(float... positions) {
        return new Builder(positions.clone());
    }

    /** The number of vertices. */
    public int vertexCount() {
        return vertices.count();
    }

    /** The number of triangles. */
    public int triangleCount() {
        return indices.length / 3;
    }

    /** Three floats a vertex. */
    public FloatBuffer positions() {
        return directPositions.view().asFloatBuffer();
    }

    /** Three floats a vertex; never empty while it has vertices. */
    public FloatBuffer normals() {
        return directNormals.view().asFloatBuffer();
    }

    /**
     * Four floats a vertex; empty only if the mesh has neither tangents nor texture coordinates to compute them from.
     * The first three are the direction of "right" in a normal map. The fourth is 1 or -1, and {@code w * cross(normal,
     * tangent)} is the bitangent, the direction of "up".
     */
    public FloatBuffer tangents() {
        return directTangents.view().asFloatBuffer();
    }

    /** The first set of {@link #texCoords(int)}. */
    public FloatBuffer texCoords() {
        return texCoords(0);
    }

    /**
     * The texture coordinates of set 0 or 1: two floats a vertex, with (0, 0) at an image's top left. The buffer is
     * empty if the mesh lacks that set.
     */
    public FloatBuffer texCoords(int set) {
        return directTexCoords[set].view().asFloatBuffer();
    }

    /** Linear red, green, blue and alpha for each vertex; empty if it has none. */
    public FloatBuffer colors() {
        return directColors.view().asFloatBuffer();
    }

    /** Three vertex indices for each triangle. */
    public IntBuffer indices() {
        return directIndices.view().asIntBuffer();
    }

    /** How many joints can move each vertex: 0 if it is not skinned, and otherwise 4 or 8. */
    public int jointsPerVertex() {
        return vertices.joints.length == 0 ? 0 : vertices.joints.length / vertexCount();
    }

    /**
     * {@link #jointsPerVertex} indices into a {@link Skin} for each vertex. All are in range, even with a weight of 0.
     */
    public IntBuffer joints() {
        return directJoints.view().asIntBuffer();
    }

    /** A weight for each of the {@link #joints}. Those of a vertex add up to 1. */
    public FloatBuffer jointWeights() {
        return directJointWeights.view().asFloatBuffer();
    }

    /** Its morph targets. */
    public List<MorphTarget> morphTargets() {
        return morphTargets;
    }

    /**
     * This mesh after morphing and then skinning, with no joints or morph targets. If it has neither, that is this
     * mesh.
     *
     * @param jointMatrices twelve floats for each joint: the top three rows of its transform
     * @param morphWeights one for each morph target
     */
    public Mesh posed(float[] jointMatrices, float[] morphWeights) {
        if (jointsPerVertex() == 0 && morphTargets.isEmpty()) {
            return this;
        }
        return new Mesh(VertexPoser.pose(vertices, jointMatrices, morphWeights), indices);
    }

    /** The bounding box of its vertices. */
    public Bounds bounds() {
        return bounds;
    }

    long byteSize() {
        return Stream.concat(
                        Stream.of(directPositions, directNormals, directTangents, directColors, directIndices),
                        Arrays.stream(directTexCoords))
                .mapToLong(OffHeapCopy::byteSize)
                .sum();
    }

    void growBounds(Matrix4fc transform, Vector3f min, Vector3f max) {
        float[] positions = vertices.positions;
        Vector3f point = new Vector3f();
        for (int i = 0; i < positions.length; i += 3) {
            transform.transformPosition(positions[i], positions[i + 1], positions[i + 2], point);
            min.min(point);
            max.max(point);
        }
    }

    /** Builds a mesh. It copies the arrays that it is given. For one thread at a time. */
    public static final class Builder {
        private final MeshVertices given;
        private int tangentSet;
        private int @Nullable [] indices;

        private Builder(float[] positions) {
            given = new MeshVertices(positions);
        }

        /** Sets the normals. Without them, each triangle gets vertices of its own and is shaded flat. */
        public Builder normals(float... normals) {
            given.normals = normals.clone();
            return this;
        }

        /**
         * Sets the tangents. If they or the normals are missing, tangents are computed from the texture coordinates.
         */
        public Builder tangents(float... tangents) {
            given.tangents = tangents.clone();
            return this;
        }

        /** Sets the first set of texture coordinates. */
        public Builder texCoords(float... texCoords) {
            return texCoordSet(0, texCoords);
        }

        /** Sets one set of texture coordinates, 0 or 1. */
        public Builder texCoordSet(int set, float[] texCoords) {
            given.texCoords[set] = texCoords.clone();
            return this;
        }

        /**
         * Chooses the set of texture coordinates from which missing tangents are computed. Give the set that the normal
         * map uses. The default is 0.
         */
        public Builder tangentsFrom(int set) {
            tangentSet = Objects.checkIndex(set, TEX_COORD_SETS);
            return this;
        }

        /** Sets the vertex colours. */
        public Builder colors(float... colors) {
            given.colors = colors.clone();
            return this;
        }

        /** Skins the mesh, with the same number of joints and of weights for each vertex. */
        public Builder joints(int[] joints, float[] weights) {
            given.joints = new float[joints.length];
            for (int i = 0; i < joints.length; i++) {
                given.joints[i] = joints[i];
            }
            given.jointWeights = weights.clone();
            return this;
        }

        /** Adds a morph target. Each array has an offset of three floats for each vertex, or is empty. */
        public Builder addMorphTarget(float[] positions, float[] normals, float[] tangents) {
            MeshVertices.MorphOffsets target =
                    new MeshVertices.MorphOffsets(positions.clone(), normals.clone(), tangents.clone());
            given.targets =
                    Stream.concat(given.targets.stream(), Stream.of(target)).toList();
            return this;
        }

        /** Sets the triangles. Without them, every three vertices make one. */
        public Builder indices(int... indices) {
            this.indices = indices.clone();
            return this;
        }

        /**
         * Builds the mesh. It may have more vertices than were given, because a vertex is split where its triangles
         * need different computed normals or tangents.
         *
         * @throws IllegalArgumentException if lengths disagree, an index is out of range or a number is not finite
         */
        public Mesh build() {
            given.validate();
            int[] corners = checkedIndices();
            MeshVertices vertices;
            if (given.normals.length > 0) {
                vertices = given.copy();
            } else {
                vertices = given.flatShaded(corners);
                Arrays.setAll(corners, corner -> corner);
            }
            if (vertices.tangents.length == 0 && vertices.texCoords[tangentSet].length > 0) {
                vertices = TangentGenerator.addTo(vertices, corners, tangentSet);
            }
            return new Mesh(vertices, corners);
        }

        private int[] checkedIndices() {
            int count = given.count();
            int[] corners = indices != null
                    ? indices.clone()
                    : IntStream.range(0, count).toArray();
            if (corners.length % 3 != 0) {
                throw new IllegalArgumentException(corners.length + " corners do not make whole triangles");
            }
            for (int corner : corners) {
                if (corner < 0 || corner >= count) {
                    throw new IllegalArgumentException("index " + corner + " is outside " + count + " vertices");
                }
            }
            return corners;
        }
    }
}
