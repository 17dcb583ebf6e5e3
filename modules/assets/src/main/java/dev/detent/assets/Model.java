package dev.detent.assets;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** A list of meshes, each with a material and a transform. Immutable, and safe on any thread. */
public final class Model {
    private final List<Part> parts;

    private Model(List<Part> parts) {
        this.parts = List.copyOf(parts);
    }

    /** Starts an empty model. */
    public static Builder builder() {
        return new Builder();
    }

    /** Its parts, which may share meshes and materials. */
    public List<Part> parts() {
        return parts;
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

        private Part(Mesh mesh, Material material, Matrix4fc transform) {
            this.mesh = requireNonNull(mesh, "mesh");
            this.material = requireNonNull(material, "material");
            this.transform = new Matrix4f(transform);
        }

        /** The part's mesh. */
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

        private Builder() {}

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
            parts.add(new Part(mesh, material, transform));
            return this;
        }

        /** Builds the model. */
        public Model build() {
            return new Model(parts);
        }
    }
}
