package dev.detent.assets;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** A surface in glTF's metallic-roughness terms, with linear colours. Immutable, and safe on any thread. */
public final class Material {
    /** How a material's alpha is used. Safe on any thread. */
    public enum AlphaMode {
        /** Alpha is ignored. */
        OPAQUE,
        /** The surface has holes where alpha is below the cutoff. */
        MASK,
        /** The surface is transparent. A renderer that cannot blend treats it as {@link #MASK}. */
        BLEND
    }

    private final Builder values;

    private Material(Builder values) {
        this.values = values;
    }

    /** Starts a white, opaque, fairly rough material that is not metallic. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts a builder that has this material's values. */
    public Builder toBuilder() {
        return values.copy();
    }

    /** Red, green, blue and alpha, which multiply the texture and the vertex colours. */
    public Vector4fc baseColor() {
        return values.baseColor;
    }

    /** The base colour's texture, whose pixels are sRGB. */
    public Optional<Texture> baseColorTexture() {
        return Optional.ofNullable(values.baseColorTexture);
    }

    /** How metallic the surface is, from 0 (not at all) to 1 (bare metal). */
    public float metallic() {
        return values.metallic;
    }

    /** How rough the surface is, from 0 (polished) to 1 (matt). */
    public float roughness() {
        return values.roughness;
    }

    /** A linear texture whose green multiplies the roughness, and whose blue multiplies {@link #metallic}. */
    public Optional<Texture> metallicRoughnessTexture() {
        return Optional.ofNullable(values.metallicRoughnessTexture);
    }

    /**
     * The normal map, a linear texture. {@code 2 * rgb - 1} gives the normal along the mesh's tangent, bitangent and
     * normal. It is ignored on a mesh without {@link Mesh#tangents}.
     */
    public Optional<Texture> normalTexture() {
        return Optional.ofNullable(values.normalTexture);
    }

    /** The strength of the normal map. It multiplies the components along the tangent and the bitangent. */
    public float normalScale() {
        return values.normalScale;
    }

    /** The light that the surface emits. */
    public Vector3fc emissive() {
        return values.emissive;
    }

    /** An sRGB texture that multiplies {@link #emissive}. */
    public Optional<Texture> emissiveTexture() {
        return Optional.ofNullable(values.emissiveTexture);
    }

    /** A linear texture whose red says how much of the ambient light reaches the surface. */
    public Optional<Texture> occlusionTexture() {
        return Optional.ofNullable(values.occlusionTexture);
    }

    /** From 0 to 1. Ambient light is multiplied by {@code mix(1, red, strength)}. */
    public float occlusionStrength() {
        return values.occlusionStrength;
    }

    /** How alpha is used. */
    public AlphaMode alphaMode() {
        return values.alphaMode;
    }

    /** The alpha below which a masked surface has a hole. */
    public float alphaCutoff() {
        return values.alphaCutoff;
    }

    /** Whether the backs of triangles are drawn. */
    public boolean isDoubleSided() {
        return values.doubleSided;
    }

    /** Whether it shows its base colour whatever the light. */
    public boolean isUnlit() {
        return values.unlit;
    }

    /** Every texture that it has. */
    public List<Texture> textures() {
        return Stream.of(
                        baseColorTexture(),
                        metallicRoughnessTexture(),
                        normalTexture(),
                        emissiveTexture(),
                        occlusionTexture())
                .flatMap(Optional::stream)
                .toList();
    }

    /** Builds a material. A number out of range throws {@link IllegalArgumentException}. For one thread at a time. */
    public static final class Builder {
        private Vector4fc baseColor = new Vector4f(1);
        private @Nullable Texture baseColorTexture;
        private float metallic;
        private float roughness = 0.6f;
        private @Nullable Texture metallicRoughnessTexture;
        private @Nullable Texture normalTexture;
        private @Nullable Texture emissiveTexture;
        private @Nullable Texture occlusionTexture;
        private float occlusionStrength = 1;
        private float normalScale = 1;
        private Vector3fc emissive = new Vector3f();
        private AlphaMode alphaMode = AlphaMode.OPAQUE;
        private float alphaCutoff = 0.5f;
        private boolean doubleSided;
        private boolean unlit;

        private Builder() {}

        /** Sets {@link Material#baseColor}, each component from 0 to 1. */
        public Builder baseColor(float red, float green, float blue, float alpha) {
            baseColor = new Vector4f(
                    requireFraction("red", red),
                    requireFraction("green", green),
                    requireFraction("blue", blue),
                    requireFraction("alpha", alpha));
            return this;
        }

        /** Sets {@link Material#baseColorTexture}. */
        public Builder baseColorTexture(Texture texture) {
            baseColorTexture = requireNonNull(texture, "texture");
            return this;
        }

        /** Sets {@link Material#metallic}. */
        public Builder metallic(float metallic) {
            this.metallic = requireFraction("metallic", metallic);
            return this;
        }

        /** Sets {@link Material#roughness}. */
        public Builder roughness(float roughness) {
            this.roughness = requireFraction("roughness", roughness);
            return this;
        }

        /** Sets {@link Material#metallicRoughnessTexture}. */
        public Builder metallicRoughnessTexture(Texture texture) {
            metallicRoughnessTexture = requireNonNull(texture, "texture");
            return this;
        }

        /** Sets {@link Material#normalTexture}. */
        public Builder normalTexture(Texture texture) {
            normalTexture = requireNonNull(texture, "texture");
            return this;
        }

        /** Sets {@link Material#normalScale}. A negative one turns bumps into dents. */
        public Builder normalScale(float scale) {
            if (!Float.isFinite(scale)) {
                throw new IllegalArgumentException("the normal scale must be finite, but is " + scale);
            }
            normalScale = scale;
            return this;
        }

        /** Sets {@link Material#emissive}, each component 0 or more. */
        public Builder emissive(float red, float green, float blue) {
            emissive = new Vector3f(
                    requireNonNegative("red", red),
                    requireNonNegative("green", green),
                    requireNonNegative("blue", blue));
            return this;
        }

        /** Sets {@link Material#emissiveTexture}. */
        public Builder emissiveTexture(Texture texture) {
            emissiveTexture = requireNonNull(texture, "texture");
            return this;
        }

        /** Sets {@link Material#occlusionTexture}. */
        public Builder occlusionTexture(Texture texture) {
            occlusionTexture = requireNonNull(texture, "texture");
            return this;
        }

        /** Sets {@link Material#occlusionStrength}. */
        public Builder occlusionStrength(float strength) {
            occlusionStrength = requireFraction("the occlusion strength", strength);
            return this;
        }

        /** Sets {@link Material#alphaMode}. */
        public Builder alphaMode(AlphaMode mode) {
            alphaMode = requireNonNull(mode, "mode");
            return this;
        }

        /** Sets {@link Material#alphaCutoff}. */
        public Builder alphaCutoff(float cutoff) {
            alphaCutoff = requireNonNegative("the alpha cutoff", cutoff);
            return this;
        }

        /** Sets {@link Material#isDoubleSided}. */
        public Builder doubleSided(boolean doubleSided) {
            this.doubleSided = doubleSided;
            return this;
        }

        /** Sets {@link Material#isUnlit}. */
        public Builder unlit(boolean unlit) {
            this.unlit = unlit;
            return this;
        }

        /** Builds the material. */
        public Material build() {
            return new Material(copy());
        }

        private Builder copy() {
            Builder copy = new Builder();
            copy.baseColor = baseColor;
            copy.baseColorTexture = baseColorTexture;
            copy.metallic = metallic;
            copy.roughness = roughness;
            copy.metallicRoughnessTexture = metallicRoughnessTexture;
            copy.normalTexture = normalTexture;
            copy.emissiveTexture = emissiveTexture;
            copy.occlusionTexture = occlusionTexture;
            copy.occlusionStrength = occlusionStrength;
            copy.normalScale = normalScale;
            copy.emissive = emissive;
            copy.alphaMode = alphaMode;
            copy.alphaCutoff = alphaCutoff;
            copy.doubleSided = doubleSided;
            copy.unlit = unlit;
            return copy;
        }

        private static float requireFraction(String what, float value) {
            if (requireNonNegative(what, value) > 1) {
                throw new IllegalArgumentException(what + " must be at most 1, but is " + value);
            }
            return value;
        }

        private static float requireNonNegative(String what, float value) {
            if (!Float.isFinite(value) || value < 0) {
                throw new IllegalArgumentException(what + " must be finite and at least 0, but is " + value);
            }
            return value;
        }
    }
}
