package dev.detent.assets;

import static java.util.Objects.requireNonNull;

import java.util.Objects;

/** An image and how to sample it. Immutable, and safe on any thread: each {@code with} method returns a new one. */
public final class Texture {
    /** What lies beyond an image's edge. Safe on any thread. */
    public enum Wrap {
        REPEAT,
        MIRROR,
        CLAMP
    }

    private final Image image;
    private final Wrap wrapU;
    private final Wrap wrapV;
    private final boolean smooth;
    private final boolean mipmaps;
    private final int texCoordSet;

    private Texture(Image image, Wrap wrapU, Wrap wrapV, boolean smooth, boolean mipmaps, int texCoordSet) {
        this.image = requireNonNull(image, "image");
        this.wrapU = requireNonNull(wrapU, "wrapU");
        this.wrapV = requireNonNull(wrapV, "wrapV");
        this.smooth = smooth;
        this.mipmaps = mipmaps;
        this.texCoordSet = texCoordSet;
    }

    /** A smooth texture with mipmaps that repeats, on the first set of texture coordinates. */
    public static Texture of(Image image) {
        return new Texture(image, Wrap.REPEAT, Wrap.REPEAT, true, true, 0);
    }

    /** Sets the wrapping across and down. */
    public Texture withWrap(Wrap u, Wrap v) {
        return new Texture(image, u, v, smooth, mipmaps, texCoordSet);
    }

    /** Sets whether neighbouring pixels are blended. */
    public Texture withSmoothing(boolean smooth) {
        return new Texture(image, wrapU, wrapV, smooth, mipmaps, texCoordSet);
    }

    /** Sets {@link #hasMipmaps}. */
    public Texture withMipmaps(boolean mipmaps) {
        return new Texture(image, wrapU, wrapV, smooth, mipmaps, texCoordSet);
    }

    /**
     * Sets {@link #texCoordSet}.
     *
     * @throws IndexOutOfBoundsException if it is not below {@link Mesh#TEX_COORD_SETS}
     */
    public Texture withTexCoordSet(int set) {
        return new Texture(image, wrapU, wrapV, smooth, mipmaps, Objects.checkIndex(set, Mesh.TEX_COORD_SETS));
    }

    /** The pixels. */
    public Image image() {
        return image;
    }

    /** The wrapping across. */
    public Wrap wrapU() {
        return wrapU;
    }

    /** The wrapping down. */
    public Wrap wrapV() {
        return wrapV;
    }

    /** Whether neighbouring pixels are blended. */
    public boolean isSmooth() {
        return smooth;
    }

    /** Whether it is averaged through smaller copies when it is seen from afar. */
    public boolean hasMipmaps() {
        return mipmaps;
    }

    /** Which of a mesh's {@link Mesh#texCoords(int)} it is looked up with: 0 or 1. */
    public int texCoordSet() {
        return texCoordSet;
    }
}
