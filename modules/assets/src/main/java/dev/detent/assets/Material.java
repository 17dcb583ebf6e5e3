package dev.detent.assets;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** A surface in glTF's metallic-roughness terms, with linear colours. Immutable, and safe on any thread. */
public final class Material {
    /** What alpha means. Safe on any thread. */
    public enum AlphaMode {
        /** Nothing. */
        OPAQUE,
        /** The surface has holes where alpha is below the cutoff. */
        MASK,
        /** The surface is see-through. A renderer that cannot blend treats it as {@link #MASK}. */
        BLEND
    }

    private final Builder values;

    private Material(Builder values) {
        this.values = values;
    }

    /** Starts a white, opaque, fairly rough material that is no metal. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts a material like this one. */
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

    /** From 0 to 1, which is a metal. */
    public float metallic() {
        return values.metallic;
    }

    /** From 0, which is polished, to 1. */
    public float roughness() {
        return values.roughness;
    }

    /** The light that it gives off. */
    public Vector3fc emissive() {
        return values.emissive;
    }

    /** What alpha means. */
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

    /**
     * Collects a material. A number out of range throws {@link IllegalArgumentException}. For one thread at a time.
     */
    public static final class Builder {
        private Vector4fc baseColor = new Vector4f(1);
        private @Nullable Texture baseColorTexture;
        private float metallic;
        private float roughness = 0.6f;
        private Vector3fc emissive = new Vector3f();
        private AlphaMode alphaMode = AlphaMode.OPAQUE;
        private float alphaCutoff = 0.5f;
        private boolean doubleSided;
        private boolean unlit;

        private Builder() {}

        /** Sets {@link Material#baseColor}, each part from 0 to 1. */
        public Builder baseColor(float red, float green, float blue, float alpha) {
            baseColor = new Vector4f(unit("red", red), unit("green", green), unit("blue", blue), unit("alpha", alpha));
            return this;
        }

        /** Sets {@link Material#baseColorTexture}. */
        public Builder baseColorTexture(Texture texture) {
            baseColorTexture = requireNonNull(texture, "texture");
            return this;
        }

        /** Sets {@link Material#metallic}. */
        public Builder metallic(float metallic) {
            this.metallic = unit("metallic", metallic);
            return this;
        }

        /** Sets {@link Material#roughness}. */
        public Builder roughness(float roughness) {
            this.roughness = unit("roughness", roughness);
            return this;
        }

        /** Sets {@link Material#emissive}, each part 0 or more. */
        public Builder emissive(float red, float green, float blue) {
            emissive = new Vector3f(amount("red", red), amount("green", green), amount("blue", blue));
            return this;
        }

        /** Sets {@link Material#alphaMode}. */
        public Builder alphaMode(AlphaMode mode) {
            alphaMode = requireNonNull(mode, "mode");
            return this;
        }

        /** Sets {@link Material#alphaCutoff}. */
        public Builder alphaCutoff(float cutoff) {
            alphaCutoff = amount("the alpha cutoff", cutoff);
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

        /** The material. */
        public Material build() {
            return new Material(copy());
        }

        private Builder copy() {
            Builder copy = new Builder();
            copy.baseColor = baseColor;
            copy.baseColorTexture = baseColorTexture;
            copy.metallic = metallic;
            copy.roughness = roughness;
            copy.emissive = emissive;
            copy.alphaMode = alphaMode;
            copy.alphaCutoff = alphaCutoff;
            copy.doubleSided = doubleSided;
            copy.unlit = unlit;
            return copy;
        }

        private static float unit(String what, float value) {
            if (amount(what, value) > 1) {
                throw new IllegalArgumentException(what + " must be at most 1, but is " + value);
            }
            return value;
        }

        private static float amount(String what, float value) {
            if (!Float.isFinite(value) || value < 0) {
                throw new IllegalArgumentException(what + " must be finite and at least 0, but is " + value);
            }
            return value;
        }
    }
}
