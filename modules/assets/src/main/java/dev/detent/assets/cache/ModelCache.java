package dev.detent.assets.cache;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.detent.assets.Assets;
import dev.detent.assets.Lease;
import dev.detent.assets.Model;
import dev.detent.assets.ModelLoad;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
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
    private final Map<Model, Path> files = new WeakHashMap<>();
    private final Set<Claim> claims = new HashSet<>();
    private final ReferenceQueue<ModelLease> lost = new ReferenceQueue<>();
    private boolean expectsLostLeases;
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
        releaseLostLeases();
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
        return new ModelLease(this, file, entry);
    }

    @Override
    public Lease<Model> acquireAnimations(Path file) {
        return acquireModel(file);
    }

    @Override
    public ModelLoad loadInBackground(Path file) {
        CompletableFuture<Lease<Model>> lease = CompletableFuture.supplyAsync(() -> acquireModel(file));
        return new ModelLoad() {
            @Override
            public boolean isDone() {
                return lease.isDone();
            }

            @Override
            public void close() {
                lease.thenAccept(Lease::close);
            }
        };
    }

    @Override
    public synchronized Statistics statistics() {
        releaseLostLeases();
        leased.values().forEach(this::updateSize);
        idle.cleanUp();
        long bytesIdle =
                idle.asMap().values().stream().mapToLong(entry -> entry.bytes).sum();
        return new CacheStatistics(loads, hits, idle.stats().evictionCount(), bytesInUse, bytesIdle, maxBytes);
    }

    /** The file that a model was read from, or null if it was made in code. */
    synchronized @Nullable Path fileOf(Model model) {
        return files.get(model);
    }

    /**
     * From now on, a lease that has become garbage counts as closed. A restore or a load overwrites the fields that
     * hold leases, and then nobody can close those.
     */
    synchronized void expectLostLeases() {
        expectsLostLeases = true;
    }

    /** Gives a lease the entry that has just been leased for it. */
    synchronized Claim claim(ModelLease lease, CachedModel entry) {
        Claim claim = new Claim(lease, entry, lost);
        claims.add(claim);
        return claim;
    }

    /** Leases an entry that was leased before. It may have been evicted or replaced since. */
    synchronized Claim claimAgain(ModelLease lease, CachedModel entry) {
        if (entry.leases++ == 0) {
            if (idle.asMap().remove(entry.file, entry)) {
                leased.put(entry.file, entry);
            }
            addBytesInUse(entry.bytes);
        }
        return claim(lease, entry);
    }

    synchronized void release(Claim claim) {
        if (claims.remove(claim)) {
            release(claim.entry);
        }
    }

    private synchronized void releaseLostLeases() {
        while (expectsLostLeases && lost.poll() instanceof Claim claim) {
            release(claim);
        }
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
            complete(entry, file, model);
        } catch (RuntimeException | Error e) {
            removeFailed(entry);
            entry.model.completeExceptionally(e);
            throw e;
        }
    }

    private synchronized void complete(CachedModel entry, Path file, Model model) {
        files.put(model, file);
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

    /** An open lease's hold on its entry. */
    static final class Claim extends WeakReference<ModelLease> {
        final CachedModel entry;

        private Claim(ModelLease lease, CachedModel entry, ReferenceQueue<ModelLease> lost) {
            super(lease, lost);
            this.entry = entry;
        }
    }

    static final class CachedModel {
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
}
