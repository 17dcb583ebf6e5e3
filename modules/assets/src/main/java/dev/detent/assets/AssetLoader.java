package dev.detent.assets;

import dev.detent.plugin.InputException;
import java.io.IOException;
import java.util.Set;

/**
 * Reads one family of model files, such as glTF. A plugin offers it as a {@code ServiceLoader} service. Users implement
 * it. Its constructor must load nothing, and several threads may call it at once.
 */
public interface AssetLoader {
    /** The file name extensions that it reads, in lower case and without the dot. */
    Set<String> extensions();

    /**
     * Reads a model.
     *
     * @throws InputException if the file's content is invalid; the message starts with the file's name
     * @throws IOException if the file cannot be read
     */
    Model loadModel(LoadContext context) throws IOException;

    /**
     * Reads a model for {@link Assets#acquireAnimations}, which keeps only its nodes and clips. Override it to save the
     * decoding of geometry and images. The nodes and clips must be those that {@link #loadModel} gives, unless that
     * gives no clips.
     *
     * @throws InputException if the file's content is invalid; the message starts with the file's name
     * @throws IOException if the file cannot be read
     */
    default Model loadAnimations(LoadContext context) throws IOException {
        return loadModel(context);
    }
}
