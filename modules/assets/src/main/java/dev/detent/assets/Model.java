package dev.detent.assets;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A list of meshes, each with a material and a transform, and perhaps a tree of nodes that clips can move. Immutable,
 * and safe on any thread.
 */
public final class Model {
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
     * The memory that its meshes and images take, each counted once. It can grow to twice its first value, since each
     * direct buffer is allocated when it is first asked for.
     */
    public long byteSize() {
        long meshes = parts.stream()
                .map(Part::mesh)
                .distinct()
                .mapToLong(Mesh::byteSize)
                .sum();
        long images = parts.stream()
                .map(Part::material)
                .distinct()
                .flatMap(material -> material.textures().stream())
                .map(Texture::image)
                .distinct()
                .mapToLong(Image::byteSize)
                .sum();
        return meshes + images;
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

    /** Builds a model from its parts. For one thread at a time. */
    public static final class Builder {
        private final List<Part> parts = new ArrayList<>();

        private final List<ModelNode> nodes = new ArrayList<>();
        private final List<Matrix4fc> nodesToModel = new ArrayList<>();
        private final List<Skin> skins = new ArrayList<>();
        private final List<Clip> clips = new ArrayList<>();
        private final List<ModelLight> lights = new ArrayList<>();

        private Builder() {}

        /** Adds a node, which gets the next index. Add it after its parent, and before anything that refers to it. */
        public Builder addNode(ModelNode node) {
            nodesToModel.add(
                    node.parent() < 0
                            ? node.transform()
                            : nodesToModel.get(node.parent()).mul(node.transform(), new Matrix4f()));
            nodes.add(node);
            return this;
        }

        /** Adds a skin, which gets the next index. */
        public Builder addSkin(Skin skin) {
            skins.add(skin);
            return this;
        }

        /** Adds a clip. */
        public Builder addClip(Clip clip) {
            clips.add(clip);
            return this;
        }

        /** Adds a light. */
        public Builder addLight(ModelLight light) {
            lights.add(light);
            return this;
        }

        /** Adds a part that moves with a node. Its mesh may have morph targets, but no joints. */
        public Builder addToNode(int node, Mesh mesh, Material material, Matrix4fc transformInNode) {
            Mesh posed = mesh.posed(new float[0], nodes.get(node).morphWeights());
            Matrix4f transform = nodesToModel.get(node).mul(transformInNode, new Matrix4f());
            parts.add(new Part(posed, material, transform, mesh, node, transformInNode, null));
            return this;
        }

        /** Adds a part whose mesh has joints, which are those of the skin with an index. */
        public Builder addSkinned(int node, Mesh mesh, Material material, int skin) {
            Skin joints = skins.get(skin);
            float[] matrices = new float[12 * joints.jointCount()];
            for (int joint = 0; joint < joints.jointCount(); joint++) {
                Matrix4f matrix = nodesToModel.get(joints.node(joint)).mul(joints.inverseBind(joint), new Matrix4f());
                for (int i = 0; i < 12; i++) {
                    matrices[12 * joint + i] = matrix.get(i % 4, i / 4);
                }
            }
            Mesh posed = mesh.posed(matrices, nodes.get(node).morphWeights());
            parts.add(new Part(posed, material, new Matrix4f(), mesh, node, new Matrix4f(), joints));
            return this;
        }

        /**
         * Adds a part.
         *
         * @throws IllegalArgumentException if the transform is not finite, or the transformed mesh's bounds are not
         */
        public Builder add(Mesh mesh, Material material, Matrix4fc transform) {
            Vector3f min = new Vector3f();
            Vector3f max = new Vector3f();
            transform.transformAab(mesh.bounds().min(), mesh.bounds().max(), min, max);
            if (!transform.isFinite() || !min.isFinite() || !max.isFinite()) {
                throw new IllegalArgumentException("a part's transform does not put it at a finite place");
            }
            parts.add(new Part(mesh, material, transform, mesh, -1, transform, null));
            return this;
        }

        /** Builds the model. */
        public Model build() {
            return new Model(this);
        }
    }
}
