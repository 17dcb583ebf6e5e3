package dev.detent.assets;

import dev.detent.tick.PresentationOnly;

/**
 * A model that is being loaded on another thread. It stays in the cache until this is closed. Only the SDK implements
 * it. Safe on any thread.
 */
@PresentationOnly
public interface ModelLoad extends AutoCloseable {
    /**
     * Whether the load has ended or failed, or this or the engine is closed. If it has failed, {@link
     * Assets#acquireModel} tries again and gives the error. The answer depends on the machine, so ask in a
     * presentation, as for a loading screen.
     *
     * @throws IllegalStateException in a frame
     */
    boolean isDone();

    /** Lets the cache free the model once nobody leases it. Closing twice does nothing. */
    @Override
    void close();
}
