package dev.detent.assets.cache;

import dev.detent.assets.Assets;
import dev.detent.assets.Lease;
import dev.detent.assets.Model;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Puts off making the cache, so that a scene without models never loads Caffeine's classes. */
final class LazyAssets implements Assets {
    private final ModelSource loader;
    private final long maxBytes;
    private @Nullable ModelCache cache;

    LazyAssets(ModelSource loader, long maxBytes) {
        this.loader = loader;
        this.maxBytes = maxBytes;
    }

    @Override
    public Lease<Model> acquireModel(Path file) {
        return cache().acquire(file);
    }

    @Override
    public synchronized Statistics statistics() {
        return cache == null ? new Counts(0, 0, 0, 0, 0, maxBytes) : cache.counts();
    }

    private synchronized ModelCache cache() {
        if (cache == null) {
            cache = new ModelCache(loader, maxBytes);
        }
        return cache;
    }
}
