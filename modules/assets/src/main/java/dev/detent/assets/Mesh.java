package dev.detent.assets;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
    private final int jointsNeeded;

    /** It shares the direct copy of each array that it shares with {@code source}. */
    private Mesh(MeshVertices vertices, int[] indices, @Nullable Mesh source) {
        this.vertices = vertices;
        this.indices = indices;
        directPositions = source != null && vertices.positions == source.vertices.positions
                ? source.directPositions
                : OffHeapCopy.of(vertices.positions);
        directNormals = source != null && vertices.normals == source.vertices.normals
                ? source.directNormals
                : OffHeapCopy.of(vertices.normals);
        directTangents = source != null && vertices.tangents == source.vertices.tangents
                ? source.directTangents
                : OffHeapCopy.of(vertices.tangents);
        directIndices = source != null && indices == source.indices ? source.directIndices : OffHeapCopy.of(indices);
        directTexCoords = source != null
                ? source.directTexCoords
                : Arrays.stream(vertices.texCoords).map(OffHeapCopy::of).toArray(OffHeapCopy[]::new);
        directColors = source != null ? source.directColors : OffHeapCopy.of(vertices.colors);
        directJoints = OffHeapCopy.of(vertices.joints);
        directJointWeights = OffHeapCopy.of(vertices.jointWeights);
        morphTargets = vertices.targets.isEmpty()
                ? List.of()
                : vertices.targets.stream().map(MorphTarget::new).toList();
        jointsNeeded = vertices.joints.length == 0
                ? 0
                : Arrays.stream(vertices.joints).max().orElseThrow() + 1;
        bounds = Bounds.of(vertices.positions);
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
     * @throws IllegalArgumentException if an array is too short
     */
    public Mesh posed(float[] jointMatrices, float[] morphWeights) {
        return posed(jointMatrices, morphWeights, false);
    }

    /** A coordinate that overflows is refused if {@code strict}, and otherwise stays unposed. */
    Mesh posed(float[] jointMatrices, float[] morphWeights, boolean strict) {
        if (jointsNeeded == 0 && morphTargets.isEmpty()) {
            return this;
        }
        if (jointMatrices.length < 12 * jointsNeeded || morphWeights.length < morphTargets.size()) {
            throw new IllegalArgumentException("the mesh needs " + jointsNeeded + " joints and " + morphTargets.size()
                    + " morph weights, but is given " + jointMatrices.length / 12 + " and " + morphWeights.length);
        }
        VertexPoser poser = new VertexPoser(vertices, jointMatrices, morphWeights);
        if (poser.resetOverflows() && strict) {
            throw new IllegalArgumentException("its pose does not put the mesh at a finite place");
        }
        return new Mesh(poser.vertices(), poser.indices(indices), this);
    }

    /** The bounding box of its vertices. */
    public Bounds bounds() {
        return bounds;
    }

    /** Its arrays, some of which other meshes may share. */
    Stream<OffHeapCopy> arrays() {
        return Stream.of(
                        Stream.of(
                                directPositions,
                                directNormals,
                                directTangents,
                                directColors,
                                directIndices,
                                directJoints,
                                directJointWeights),
                        Arrays.stream(directTexCoords),
                        morphTargets.stream().flatMap(MorphTarget::arrays))
                .flatMap(Function.identity());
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
        private final List<MeshVertices.MorphOffsets> targets = new ArrayList<>();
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

        /**
         * Skins the mesh, with the same number of joints and of weights for each vertex. Of more than 8, the 8 heaviest
         * are kept. Weights are divided by their sum, and a vertex whose weights are all 0 follows its first joint.
         */
        public Builder joints(int[] joints, float[] weights) {
            given.joints = joints.clone();
            given.jointWeights = weights.clone();
            return this;
        }

        /**
         * Adds a morph target. Each array has an offset of three floats for each vertex, or is empty. The offsets of
         * normals and tangents are ignored if those are computed. A mesh that is shaded flat stays so at the target.
         */
        public Builder addMorphTarget(float[] positions, float[] normals, float[] tangents) {
            targets.add(new MeshVertices.MorphOffsets(positions.clone(), normals.clone(), tangents.clone()));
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
         * @throws IllegalArgumentException if lengths disagree, an index or a joint is out of range, a weight is
         *     negative or a number is not finite
         */
        public Mesh build() {
            given.targets = List.copyOf(targets);
            given.validate();
            int[] corners = checkedIndices();
            MeshVertices vertices = given.copy();
            JointWeights.normalize(vertices);
            if (vertices.normals.length == 0) {
                vertices = vertices.flatShaded(corners);
                Arrays.setAll(corners, corner -> corner);
            } else if (vertices.tangents.length == 0) {
                vertices.dropTangentOffsets();
            }
            if (vertices.tangents.length == 0 && vertices.texCoords[tangentSet].length > 0) {
                vertices = TangentGenerator.addTo(vertices, corners, tangentSet);
            }
            return new Mesh(vertices, corners, null);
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
