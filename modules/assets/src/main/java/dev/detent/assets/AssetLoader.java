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
}
