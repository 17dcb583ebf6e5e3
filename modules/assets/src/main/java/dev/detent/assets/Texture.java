package dev.detent.assets;

import static java.util.Objects.requireNonNull;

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

    private Texture(Image image, Wrap wrapU, Wrap wrapV, boolean smooth) {
        this.image = requireNonNull(image, "image");
        this.wrapU = requireNonNull(wrapU, "wrapU");
        this.wrapV = requireNonNull(wrapV, "wrapV");
        this.smooth = smooth;
    }

    /** A smooth texture that repeats. */
    public static Texture of(Image image) {
        return new Texture(image, Wrap.REPEAT, Wrap.REPEAT, true);
    }

    /** Sets the wrapping across and down. */
    public Texture withWrap(Wrap u, Wrap v) {
        return new Texture(image, u, v, smooth);
    }

    /** Sets whether enlarged pixels are blended. */
    public Texture withSmoothing(boolean smooth) {
        return new Texture(image, wrapU, wrapV, smooth);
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

    /** Whether enlarged pixels are blended. */
    public boolean isSmooth() {
        return smooth;
    }
}
