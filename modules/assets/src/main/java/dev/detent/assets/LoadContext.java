package dev.detent.assets;

import java.nio.file.Path;
import java.util.Optional;

/**
 * Tells an {@link AssetLoader} which file to read, and takes its warnings. Only the SDK implements it. Safe on any
 * thread.
 */
public interface LoadContext {
    /** The file to read. */
    Path file();

    /** Warns the user that something in the file was ignored. The file's name is added before the message. */
    void warn(String message);

    /**
     * Declares another file that the model needs, so that the cache notices changes to it. Call it before reading that
     * file.
     */
    default void dependsOn(Path other) {}

    /**
     * The folder of the scene's file, if the engine has one. A model in that folder or below may use files from all of
     * it. Any other model must keep to its own folder and below.
     */
    default Optional<Path> sceneFolder() {
        return Optional.empty();
    }

    /** The decoder of a format of compressed geometry, if a plugin supplies one. */
    default Optional<GeometryDecoder> geometryDecoder(String format) {
        return Optional.empty();
    }

    /** The decoder of images of a media type, if a plugin supplies one. */
    default Optional<ImageDecoder> imageDecoder(String mediaType) {
        return Optional.empty();
    }
}
