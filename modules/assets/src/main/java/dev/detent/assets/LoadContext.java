package dev.detent.assets;

import java.nio.file.Path;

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
}
