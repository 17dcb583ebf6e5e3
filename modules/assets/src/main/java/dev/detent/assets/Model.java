package dev.detent.assets;

import static java.util.Objects.requireNonNull;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A list of meshes, each with a material and a transform, and perhaps a tree of nodes that clips can move. Immutable,
 * and safe on any thread.
 */
public final class Model {
    /** Roughly what the objects of a node, and of a joint, take. */
    private static final int NODE_BYTES = 256;

    private static final int JOINT_BYTES = 96;

    private final List<Part> parts;

    private final List<ModelNode> nodes;
    private final List<Skin> skins;
    private final List<Clip> clips;
    private final List<ModelLight> lights;

    private Model(Builder builder) {
        parts = List.copyOf(builder.parts);
        nodes = List.copyOf(builder.nodes);
        skins = List.copyOf(builder.skins);
        clips = List.copyOf(builder.clips);
        lights = List.copyOf(builder.lights);
    }

    /** Starts an empty model. */
    public static Builder builder() {
        return new Builder();
    }

    /** Its parts, which may share meshes and materials. */
    public List<Part> parts() {
        return parts;
    }

    /** Its nodes, each after its parent. */
    public List<ModelNode> nodes() {
        return nodes;
    }

    /** Its skins. */
    public List<Skin> skins() {
        return skins;
    }

    /** Its clips, in the order of its file. */
    public List<Clip> clips() {
        return clips;
    }

    /** Its lights. */
    public List<ModelLight> lights() {
        return lights;
    }

    /** The triangles of all parts. */
    public long triangleCount() {
        return parts.stream().mapToLong(part -> part.mesh.triangleCount()).sum();
    }

    /** Computes the bounding box of all vertices, with each part's transform applied. */
    public Bounds bounds() {
        Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
        parts.forEach(part -> part.mesh.growBounds(part.transform, min, max));
        return new Bounds(min, max);
    }

    /**
     * The memory that its meshes, images, nodes and keys take, each counted once. It can grow to twice its first value,
     * since each direct buffer is allocated when it is first asked for.
     */
    public long byteSize() {
        long meshes = parts.stream()
                .flatMap(part -> Stream.of(part.mesh, part.unposedMesh))
                .distinct()
                .flatMap(Mesh::arrays)
                .distinct()
                .mapToLong(OffHeapCopy::byteSize)
                .sum();
        long images = parts.stream()
                .map(Part::material)
                .distinct()
                .flatMap(material -> material.textures().stream())
                .map(Texture::image)
                .distinct()
                .mapToLong(Image::byteSize)
                .sum();
        long keys = clips.stream()
                .flatMap(clip -> clip.channels().stream())
                .distinct()
                .mapToLong(ClipChannel::byteSize)
                .sum();
        long joints = skins.stream().mapToLong(Skin::jointCount).sum();
        return meshes + images + keys + JOINT_BYTES * joints + (long) NODE_BYTES * nodes.size();
    }

    /** One mesh with its material and transform. Immutable, and safe on any thread. */
    public static final class Part {
        private final Mesh mesh;
        private final Material material;
        private final Matrix4fc transform;

        private final Mesh unposedMesh;
        private final int node;
        private final Matrix4fc transformInNode;
        private final @Nullable Skin skin;

        private Part(
                Mesh mesh,
                Material material,
                Matrix4fc transform,
                Mesh unposedMesh,
                int node,
                Matrix4fc transformInNode,
                @Nullable Skin skin) {
            this.mesh = requireNonNull(mesh, "mesh");
            this.material = requireNonNull(material, "material");
            this.transform = new Matrix4f(transform);
            this.unposedMesh = unposedMesh;
            this.node = node;
            this.transformInNode = new Matrix4f(transformInNode);
            this.skin = skin;
        }

        /**
         * The mesh with its joints and morph targets, before either is applied. If it has neither, that is {@link
         * #mesh}.
         */
        public Mesh unposedMesh() {
            return unposedMesh;
        }

        /**
         * The index of its node in {@link Model#nodes}; -1 if it has none. The node gives it its morph weights and,
         * unless it has a skin, its place.
         */
        public int node() {
            return node;
        }

        /**
         * The transform from the mesh's space to its node's, or with no node to the model's. It is the identity if it
         * has a skin.
         */
        public Matrix4fc transformInNode() {
            return transformInNode;
        }

        /**
         * The skin whose joints put {@link #unposedMesh} into the model's space. It has one exactly if that mesh has
         * joints.
         */
        public Optional<Skin> skin() {
            return Optional.ofNullable(skin);
        }

        /** The part's mesh in the model's default pose, with no joints or morph targets. */
        public Mesh mesh() {
            return mesh;
        }

        /** The part's material. */
        public Material material() {
            return material;
        }

        /** The transform from the mesh's space to the model's. It may mirror the mesh. */
        public Matrix4fc transform() {
            return transform;
        }
    }

    /**
     * Builds a model. Add a node or a skin before anything that refers to it. An index that is out of range throws
     * {@link IllegalArgumentException}, as does a part that is not at a finite place. For one thread at a time.
     */
    public static final class Builder {
        private static final int NONE = -1;
        private static final float[] NO_JOINTS = {};

        private final List<Part> parts = new ArrayList<>();
        private final List<ModelNode> nodes = new ArrayList<>();
        private final List<Matrix4fc> nodesToModel = new ArrayList<>();
        private final List<Skin> skins = new ArrayList<>();
        private final List<Clip> clips = new ArrayList<>();
        private final List<ModelLight> lights = new ArrayList<>();
        private final Map<Integer, float[]> jointMatrices = new HashMap<>();
        private final Map<DefaultPose, Mesh> posed = new HashMap<>();

        /**
         * Parts with equal ones share their posed mesh. The buffer makes the weights compare by value, but its own hash
         * code drops their fractions.
         */
        private record DefaultPose(Mesh mesh, int skin, int weightsHash, FloatBuffer morphWeights) {}

        private Builder() {}

        /** Adds a node, which gets the next index. */
        public Builder addNode(ModelNode node) {
            nodesToModel.add(
                    node.parent() == NONE
                            ? node.transform()
                            : nodesToModel
                                    .get(checkNode("a node's parent", node.parent()))
                                    .mul(node.transform(), new Matrix4f()));
            nodes.add(node);
            return this;
        }

        /** Adds a skin, which gets the next index. */
        public Builder addSkin(Skin skin) {
            for (int joint = 0; joint < skin.jointCount(); joint++) {
                checkNode("a joint", skin.node(joint));
            }
            skins.add(skin);
            return this;
        }

        /** Adds a clip. A channel of morph weights must have as many as its node has. */
        public Builder addClip(Clip clip) {
            for (ClipChannel channel : clip.channels()) {
                checkNode("a channel's target", channel.node());
                if (channel.property() == ClipChannel.Property.MORPH_WEIGHTS) {
                    checkMorphWeights("a channel", channel.width(), channel.node());
                }
            }
            clips.add(clip);
            return this;
        }

        /** Adds a light. */
        public Builder addLight(ModelLight light) {
            checkNode("a light's place", light.node());
            lights.add(light);
            return this;
        }

        /**
         * Adds a part that moves with a node. Its mesh must have no joints. If it has morph targets, the node must have
         * a weight for each.
         */
        public Builder addToNode(int node, Mesh mesh, Material material, Matrix4fc transformInNode) {
            if (mesh.jointsPerVertex() > 0) {
                throw new IllegalArgumentException("a mesh with joints needs a skin, so add it with addSkinned");
            }
            Mesh still = pose(node, mesh, NONE);
            Matrix4f transform = nodesToModel.get(node).mul(transformInNode, new Matrix4f());
            return add(new Part(still, material, transform, mesh, node, transformInNode, null));
        }

        /** Adds a part whose mesh has joints, which are those of the skin with an index. */
        public Builder addSkinned(int node, Mesh mesh, Material material, int skin) {
            if (skin < 0 || skin >= skins.size()) {
                throw new IllegalArgumentException("skin " + skin + " is not among the " + skins.size() + " so far");
            }
            if (mesh.jointsPerVertex() == 0) {
                throw new IllegalArgumentException("a mesh without joints cannot follow a skin");
            }
            return add(new Part(
                    pose(node, mesh, skin), material, new Matrix4f(), mesh, node, new Matrix4f(), skins.get(skin)));
        }

        /**
         * Adds a part that has no node, and so no joints or morph targets.
         *
         * @throws IllegalArgumentException if the transform is not finite, or the transformed mesh's bounds are not
         */
        public Builder add(Mesh mesh, Material material, Matrix4fc transform) {
            if (mesh.jointsPerVertex() > 0 || !mesh.morphTargets().isEmpty()) {
                throw new IllegalArgumentException(
                        "a mesh with joints or morph targets needs a node, so add it with addSkinned or addToNode");
            }
            return add(new Part(mesh, material, transform, mesh, NONE, transform, null));
        }

        private Builder add(Part part) {
            Vector3f min = new Vector3f();
            Vector3f max = new Vector3f();
            part.transform.transformAab(
                    part.mesh.bounds().min(), part.mesh.bounds().max(), min, max);
            if (!part.transform.isFinite() || !min.isFinite() || !max.isFinite()) {
                throw new IllegalArgumentException("a part's transform does not put it at a finite place");
            }
            parts.add(part);
            return this;
        }

        /** Builds the model. */
        public Model build() {
            return new Model(this);
        }

        private Mesh pose(int node, Mesh mesh, int skin) {
            checkNode("a part's place", node);
            boolean morphed = !mesh.morphTargets().isEmpty();
            if (morphed) {
                checkMorphWeights("a mesh", mesh.morphTargets().size(), node);
            }
            float[] weights = morphed ? nodes.get(node).morphWeights() : new float[0];
            float[] matrices = skin == NONE ? NO_JOINTS : jointMatrices.computeIfAbsent(skin, this::jointMatricesOf);
            return posed.computeIfAbsent(
                    new DefaultPose(mesh, skin, Arrays.hashCode(weights), FloatBuffer.wrap(weights)),
                    unused -> mesh.posed(matrices, weights, true));
        }

        private float[] jointMatricesOf(int index) {
            Skin skin = skins.get(index);
            float[] matrices = new float[12 * skin.jointCount()];
            Matrix4d matrix = new Matrix4d();
            for (int joint = 0; joint < skin.jointCount(); joint++) {
                matrix.set(nodesToModel.get(skin.node(joint))).mul(new Matrix4d(skin.inverseBind(joint)));
                for (int i = 0; i < 12; i++) {
                    matrices[12 * joint + i] = (float) matrix.get(i % 4, i / 4);
                }
            }
            return matrices;
        }

        private int checkNode(String what, int node) {
            if (node < 0 || node >= nodes.size()) {
                throw new IllegalArgumentException(
                        what + " is node " + node + ", which is not among the " + nodes.size() + " so far");
            }
            return node;
        }

        private void checkMorphWeights(String what, int targets, int node) {
            int weights = nodes.get(node).morphWeights().length;
            if (targets != weights) {
                throw new IllegalArgumentException(
                        what + " has " + targets + " morph targets, but node " + node + " has " + weights + " weights");
            }
        }
    }
}
