package dev.detent.assets.cache;

import dev.detent.assets.Lease;
import dev.detent.assets.Model;
import dev.detent.assets.cache.ModelCache.CachedModel;
import dev.detent.assets.cache.ModelCache.Claim;
import dev.detent.tick.api.state.ExternalState;
import dev.detent.tick.api.state.Rewound;
import org.jspecify.annotations.Nullable;

/**
 * A lease from the {@link ModelCache}. A closed one drops its entry, so a reference to it does not keep the model in
 * memory. If the game's state holds it, a restore opens or closes it as it was.
 */
@Rewound
final class ModelLease implements Lease<Model>, ExternalState {
    private final transient ModelCache cache;
    private final transient ModelSource source;
    private transient volatile @Nullable Claim claim;

    /** A null entry makes a closed lease. */
    ModelLease(ModelCache cache, ModelSource source, @Nullable CachedModel entry) {
        this.cache = cache;
        this.source = source;
        claim = entry == null ? null : cache.claim(this, entry);
    }

    @Override
    public Model get() {
        Claim held = claim;
        if (held == null) {
            throw new IllegalStateException("The lease of " + source.file() + " is closed.");
        }
        return held.entry.model.join();
    }

    @Override
    public void close() {
        Claim held = claim;
        claim = null;
        if (held != null) {
            cache.release(held);
        }
    }

    @Override
    public Object capture(@Nullable Object spare) {
        Claim held = claim;
        return held == null ? Boolean.FALSE : held.entry;
    }

    @Override
    public void restore(Object captured) {
        if (!(captured instanceof CachedModel entry)) {
            close();
        } else if (!isOpen()) {
            claim = cache.claimAgain(this, entry);
        }
    }

    boolean isOpen() {
        return claim != null;
    }

    /** Whether its load has ended, or failed. */
    boolean isLoaded() {
        Claim held = claim;
        return held == null || held.entry.model.isDone();
    }

    ModelSource source() {
        return source;
    }
}
