package dev.detent.assets;

import dev.detent.plugin.InputException;
import java.nio.file.Path;

/** The service that loads models and shares them. Only the SDK implements it. Safe on any thread. */
public interface Assets {
    /**
     * Loads a model, or shares the cached copy. If several threads ask at once, the first one reads the file and the
     * others wait. The file is read again if its size or modification time has changed, or that of a file that it
     * depends on.
     *
     * @throws InputException if the file is missing or invalid, or no plugin reads this kind of file
     */
    Lease<Model> acquireModel(Path file);

    /**
     * Like {@link #acquireModel}, but the model has only its nodes and clips. Geometry and images need not be decoded
     * for that, so it suits a server.
     */
    Lease<Model> acquireAnimations(Path file);

    /**
     * Starts to load a model on another thread, unless it is cached. That changes nothing but how long {@link
     * #acquireModel} takes later, so a game may call it in any frame.
     */
    ModelLoad loadInBackground(Path file);

    /** What the cache holds now, and what it has done. */
    Statistics statistics();

    /** Counts taken from the cache. Only the SDK implements it. Immutable, and safe on any thread. */
    interface Statistics {
        /** How many times a model was read from its file. */
        long loads();

        /** How many requests found their model already cached or being loaded. */
        long hits();

        /** How many idle models were dropped to make room. */
        long evictions();

        /** The size of the models that are leased. */
        long bytesInUse();

        /** The size of the models that stay cached although nobody leases them. */
        long bytesIdle();

        /** The limit on the two sizes together. Leased models are never evicted, so they can exceed it. */
        long maxBytes();
    }
}
