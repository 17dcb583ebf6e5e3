package dev.detent.assets;

import dev.detent.plugin.InputException;
import java.nio.file.Path;

/** The service that loads models and shares them. Only the SDK implements it. Safe on any thread. */
public interface Assets {
    /**
     * Loads a model, or shares the copy that is already there. However many ask at once, the file is read once, on
     * the thread that asked first. It is read again if it, or a file that it is made from, has a new size or time of
     * change.
     *
     * @throws InputException if the file is missing or wrong, or no plugin reads its kind
     */
    Lease<Model> acquireModel(Path file);

    /** What the cache holds now, and what it has done. */
    Statistics statistics();

    /** Counts taken from the cache. Only the SDK implements it. Immutable, and safe on any thread. */
    interface Statistics {
        /** How many times a model was read from its file. */
        long loads();

        /** How many times a model was asked for that was there already, or on its way. */
        long hits();

        /** How many idle models were dropped to make room. */
        long evictions();

        /** The size of the models that are leased. */
        long bytesInUse();

        /** The size of the models that are kept though nobody leases them. */
        long bytesIdle();

        /** The bound on both sizes together. Only leased models can take the cache past it. */
        long maxBytes();
    }
}
