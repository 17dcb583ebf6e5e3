package dev.detent.assets;

import dev.detent.tick.PresentationOnly;

/**
 * A model that is being loaded on another thread. It stays in the cache until this is closed. Only the SDK implements
 * it. Safe on any thread.
 */
@PresentationOnly
public interface ModelLoad extends AutoCloseable {
    /**
     * Whether {@link Assets#acquireModel} would now return or fail without a wait. That depends on the machine, so use
     * it in a presentation, as for a loading screen, and never in a frame.
     */
    boolean isDone();

    /** Lets the cache free the model once nobody leases it. Closing twice does nothing. */
    @Override
    void close();
}
