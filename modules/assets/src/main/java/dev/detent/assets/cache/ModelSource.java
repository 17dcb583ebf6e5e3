package dev.detent.assets.cache;

import dev.detent.assets.Model;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Where the cache gets a model that it lacks. */
interface ModelSource {
    /** Reads a model, and names the other files that it is made from. */
    Model load(Path file, Consumer<Path> dependencies);
}
