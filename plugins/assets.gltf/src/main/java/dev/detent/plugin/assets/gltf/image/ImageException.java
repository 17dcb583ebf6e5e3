package dev.detent.plugin.assets.gltf.image;

/** What is wrong with an image, worded to follow its name. */
public final class ImageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Takes a phrase such as "is cut short". */
    public ImageException(String problem) {
        super(problem);
    }

    static ImageException cutShort() {
        return new ImageException("is cut short");
    }

    static ImageException malformed(String cause) {
        return new ImageException("is malformed: " + cause);
    }
}
