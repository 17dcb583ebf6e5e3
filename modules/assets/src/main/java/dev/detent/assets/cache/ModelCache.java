package dev.detent.assets.cache;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.detent.assets.Assets;
import dev.detent.assets.Lease;
import dev.detent.assets.Model;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Assets} service: a cache of models by file. An entry is either leased, and then cannot be evicted, or idle
 * in a Caffeine cache that may use whatever room the leased entries leave. The lock guards only the moves between the
 * two. A file is read outside the lock, by the first thread that asks for it, so a slow load delays only the threads
 * that want the same file.
 */
final class ModelCache implements Assets {
    /** Caffeine's weights are ints, and a model may exceed 2 GB, so models are weighed in kilobytes. */
    private static final int BYTES_PER_WEIGHT = 1024;

    private final ModelReader reader;
    private final long maxBytes;
    private final Map<FileVersion, CachedModel> leased = new HashMap<>();
    private final Cache<FileVersion, CachedModel> idle;
    private long loads;
    private long hits;
    private long bytesInUse;

    /** Reads a model that is not in the cache, and reports each other file that it depends on. */
    interface ModelReader {
        Model load(Path file, Consumer<Path> dependencies);
    }

    record CacheStatistics(long loads, long hits, long evictions, long bytesInUse, long bytesIdle, long maxBytes)
            implements Statistics {}

    ModelCache(ModelReader reader, long maxBytes) {
        this.reader = reader;
        this.maxBytes = maxBytes;
        idle = Caffeine.newBuilder()
                .executor(Runnable::run)
                .recordStats()
                .maximumWeight(maxBytes / BYTES_PER_WEIGHT)
                .<FileVersion, CachedModel>weigher((file, entry) -> (int) (entry.bytes / BYTES_PER_WEIGHT + 1))
                .build();
    }

    @Override
    public Lease<Model> acquireModel(Path file) {
        CachedModel fresh = new CachedModel(FileVersion.of(file));
        CachedModel entry = lease(fresh);
        if (entry.equals(fresh)) {
            load(file, entry);
        }
        try {
            entry.model.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
        if (!entry.equals(fresh) && entry.isStale()) {
            discardStale(entry);
            return acquireModel(file);
        }
        return new ModelLease(entry);
    }

    @Override
    public synchronized Statistics statistics() {
        leased.values().forEach(this::updateSize);
        idle.cleanUp();
        long bytesIdle =
                idle.asMap().values().stream().mapToLong(entry -> entry.bytes).sum();
        return new CacheStatistics(loads, hits, idle.stats().evictionCount(), bytesInUse, bytesIdle, maxBytes);
    }

    /** Leases the file's existing entry if there is one, and otherwise the fresh entry. */
    private synchronized CachedModel lease(CachedModel fresh) {
        CachedModel entry = leased.computeIfAbsent(
                fresh.file, file -> Objects.requireNonNullElse(idle.asMap().remove(file), fresh));
        if (!entry.equals(fresh)) {
            hits++;
        }
        if (entry.leases++ == 0) {
            addBytesInUse(entry.bytes);
        }
        return entry;
    }

    private void load(Path file, CachedModel entry) {
        try {
            Model model = reader.load(file, other -> entry.dependencies.add(FileVersion.at(other)));
            complete(entry, model);
        } catch (RuntimeException | Error e) {
            removeFailed(entry);
            entry.model.completeExceptionally(e);
            throw e;
        }
    }

    private synchronized void complete(CachedModel entry, Model model) {
        loads++;
        entry.model.complete(model);
        updateSize(entry);
    }

    /** Measures a leased model again, since it grows as its direct buffers are allocated. */
    private void updateSize(CachedModel entry) {
        if (entry.model.isDone()) {
            long before = entry.bytes;
            entry.bytes = entry.model.join().byteSize();
            addBytesInUse(entry.bytes - before);
        }
    }

    private synchronized void removeFailed(CachedModel entry) {
        leased.remove(entry.file);
    }

    /** Undoes the lease of an entry whose dependencies have changed. Only its older leases keep it alive now. */
    private synchronized void discardStale(CachedModel entry) {
        hits--;
        leased.remove(entry.file, entry);
        release(entry);
    }

    private synchronized void release(CachedModel entry) {
        if (--entry.leases == 0) {
            addBytesInUse(-entry.bytes);
            entry.bytes = entry.model.join().byteSize();
            if (leased.remove(entry.file, entry)) {
                idle.put(entry.file, entry);
            }
        }
    }

    private void addBytesInUse(long change) {
        bytesInUse += change;
        idle.policy().eviction().orElseThrow().setMaximum(Math.max(0, maxBytes - bytesInUse) / BYTES_PER_WEIGHT);
    }

    private static final class CachedModel {
        final FileVersion file;
        final CompletableFuture<Model> model = new CompletableFuture<>();
        final Set<FileVersion> dependencies = ConcurrentHashMap.newKeySet();
        long bytes;
        int leases;

        CachedModel(FileVersion file) {
            this.file = file;
        }

        boolean isStale() {
            return !dependencies.stream().allMatch(FileVersion::isCurrent);
        }
    }

    /** A closed lease drops its entry, so a reference to the lease does not keep the model in memory. */
    private final class ModelLease implements Lease<Model> {
        private final Path file;
        private final AtomicReference<@Nullable CachedModel> entry;

        ModelLease(CachedModel entry) {
            file = entry.file.path();
            this.entry = new AtomicReference<>(entry);
        }

        @Override
        public Model get() {
            CachedModel held = entry.get();
            if (held == null) {
                throw new IllegalStateException("The lease of " + file + " is closed.");
            }
            return held.model.join();
        }

        @Override
        public void close() {
            CachedModel held = entry.getAndSet(null);
            if (held != null) {
                release(held);
            }
        }
    }
}
