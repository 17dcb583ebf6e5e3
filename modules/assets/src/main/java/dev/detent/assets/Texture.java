package dev.detent.assets;

import static java.util.Objects.requireNonNull;

import java.util.Objects;

/** An image and how to sample it. Immutable, and safe on any thread: each {@code with} method returns a new one. */
public final class Texture {
    /** How coordinates outside 0 to 1 are mapped onto the image. Safe on any thread. */
    public enum Wrap {
        REPEAT,
        MIRROR,
        CLAMP
    }

    private final Image image;
    private final Wrap wrapU;
    private final Wrap wrapV;
    private final FilterModes filters;
    private final int texCoordSet;

    private record FilterModes(boolean enlarged, boolean shrunk, boolean mipmaps, boolean blendsMipmaps) {}

    private Texture(Image image, Wrap wrapU, Wrap wrapV, FilterModes filters, int texCoordSet) {
        this.image = requireNonNull(image, "image");
        this.wrapU = requireNonNull(wrapU, "wrapU");
        this.wrapV = requireNonNull(wrapV, "wrapV");
        this.filters = filters;
        this.texCoordSet = texCoordSet;
    }

    /** A repeating texture with linear filtering and blended mipmaps, on the first set of texture coordinates. */
    public static Texture of(Image image) {
        return new Texture(image, Wrap.REPEAT, Wrap.REPEAT, new FilterModes(true, true, true, true), 0);
    }

    /** Sets the wrap modes of U (horizontal) and V (vertical). */
    public Texture withWrap(Wrap u, Wrap v) {
        return new Texture(image, u, v, filters, texCoordSet);
    }

    /** Sets whether neighbouring pixels are blended, at any size. */
    public Texture withSmoothing(boolean smooth) {
        return withSmoothing(smooth, smooth);
    }

    /** Sets {@link #isSmooth} and {@link #isSmoothWhenShrunk} separately. */
    public Texture withSmoothing(boolean enlarged, boolean shrunk) {
        return with(new FilterModes(enlarged, shrunk, filters.mipmaps, filters.blendsMipmaps));
    }

    /** Sets {@link #hasMipmaps}. */
    public Texture withMipmaps(boolean mipmaps) {
        return with(new FilterModes(filters.enlarged, filters.shrunk, mipmaps, filters.blendsMipmaps));
    }

    /** Sets {@link #blendsMipmaps}. */
    public Texture withMipmapBlending(boolean blends) {
        return with(new FilterModes(filters.enlarged, filters.shrunk, filters.mipmaps, blends));
    }

    /**
     * Sets {@link #texCoordSet}.
     *
     * @throws IndexOutOfBoundsException if it is not below {@link Mesh#TEX_COORD_SETS}
     */
    public Texture withTexCoordSet(int set) {
        return new Texture(image, wrapU, wrapV, filters, Objects.checkIndex(set, Mesh.TEX_COORD_SETS));
    }

    /** The pixels. */
    public Image image() {
        return image;
    }

    /** The horizontal wrap mode. */
    public Wrap wrapU() {
        return wrapU;
    }

    /** The vertical wrap mode. */
    public Wrap wrapV() {
        return wrapV;
    }

    /** Whether neighbouring pixels are blended where it is drawn enlarged: a linear magnification filter. */
    public boolean isSmooth() {
        return filters.enlarged;
    }

    /** Whether neighbouring pixels are blended where it is drawn shrunk: a linear minification filter. */
    public boolean isSmoothWhenShrunk() {
        return filters.shrunk;
    }

    /** Whether mipmaps are used where it is drawn shrunk. */
    public boolean hasMipmaps() {
        return filters.mipmaps;
    }

    /** Whether the two nearest mipmaps are blended. If not, the nearest is used alone. */
    public boolean blendsMipmaps() {
        return filters.blendsMipmaps;
    }

    /** Which set of a mesh's {@link Mesh#texCoords(int)} it uses: 0 or 1. */
    public int texCoordSet() {
        return texCoordSet;
    }

    private Texture with(FilterModes changed) {
        return new Texture(image, wrapU, wrapV, changed, texCoordSet);
    }
}
