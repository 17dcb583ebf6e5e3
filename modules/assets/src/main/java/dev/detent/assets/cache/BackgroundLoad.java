package dev.detent.assets.cache;

import dev.detent.assets.ModelLoad;
import dev.detent.tick.api.state.ExternalState;
import dev.detent.tick.api.state.Rewound;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A lease on a model that may not be there yet. If the game's state holds it, a restore opens or closes it as it was.
 */
@Rewound
final class BackgroundLoad implements ModelLoad, ExternalState {
    private final transient ModelCache cache;
    private final transient Path file;
    private transient @Nullable ModelLease lease;

    /** It starts closed. */
    BackgroundLoad(ModelCache cache, Path file) {
        this.cache = cache;
        this.file = file;
    }

    synchronized BackgroundLoad open() {
        if (lease == null) {
            lease = cache.leaseInBackground(file);
        }
        return this;
    }

    @Override
    public synchronized boolean isDone() {
        if (cache.isCalledInFrame()) {
            throw new IllegalStateException("ModelLoad.isDone depends on the machine, so a frame must not ask it."
                    + " Ask in a presentation, and tell the game with a command through InputFeed.");
        }
        return lease == null || lease.isLoaded() || cache.hasStoppedLoading();
    }

    @Override
    public synchronized void close() {
        if (lease != null) {
            lease.close();
            lease = null;
        }
    }

    @Override
    public Object capture(@Nullable Object spare) {
        return isOpen();
    }

    @Override
    public void restore(Object captured) {
        if (captured.equals(Boolean.TRUE)) {
            open();
        } else {
            close();
        }
    }

    synchronized boolean isOpen() {
        return lease != null;
    }

    Path file() {
        return file;
    }
}
