package dev.detent.plugin.assets.gltf.image;

/** What is wrong with an image, worded to follow its name. */
public final class BadImageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Takes a phrase such as "is cut short". */
    public BadImageException(String problem) {
        super(problem);
    }

    static BadImageException cutShort() {
        return new BadImageException("is cut short");
    }

    static BadImageException malformed(String cause) {
        return new BadImageException("is malformed: " + cause);
    }
}
