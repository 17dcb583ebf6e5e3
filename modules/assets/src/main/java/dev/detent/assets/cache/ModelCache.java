package dev.detent.assets.cache;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.detent.assets.Assets;
import dev.detent.assets.Lease;
import dev.detent.assets.Model;
import dev.detent.assets.ModelLoad;
import dev.detent.tick.api.state.FrameCheck;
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
    private final FrameCheck frames;
    private final LoaderThreads loaderThreads = new LoaderThreads();
    private final Map<EntryKey, CachedModel> leased = new HashMap<>();
    private final Cache<EntryKey, CachedModel> idle;
    private final Map<Model, ModelSource> sources = new WeakHashMap<>();
    private final Set<Claim> claims = new HashSet<>();
    private final ReferenceQueue<ModelLease> lost = new ReferenceQueue<>();
    private boolean expectsLostLeases;
    private long loads;
    private long hits;
    private long bytesInUse;

    /** Reads a model that is not in the cache, and reports each other file that it depends on. */
    interface ModelReader {
        Model load(Path file, Consumer<Path> dependencies);

        /** The cache keeps only the nodes and clips of the result. */
        default Model loadAnimations(Path file, Consumer<Path> dependencies) {
            return load(file, dependencies);
        }
    }

    record EntryKey(FileVersion file, boolean animationsOnly) {}

    record CacheStatistics(long loads, long hits, long evictions, long bytesInUse, long bytesIdle, long maxBytes)
            implements Statistics {}

    /** A cache that belongs to no engine. */
    ModelCache(ModelReader reader, long maxBytes) {
        this(reader, maxBytes, () -> false);
    }

    ModelCache(ModelReader reader, long maxBytes, FrameCheck frames) {
        this.frames = frames;
        this.reader = reader;
        this.maxBytes = maxBytes;
        idle = Caffeine.newBuilder()
                .executor(Runnable::run)
                .recordStats()
                .maximumWeight(maxBytes / BYTES_PER_WEIGHT)
                .<EntryKey, CachedModel>weigher((key, entry) -> (int) (entry.bytes / BYTES_PER_WEIGHT + 1))
                .build();
    }

    @Override
    public Lease<Model> acquireModel(Path file) {
        return acquire(new ModelSource(file, false));
    }

    @Override
    public Lease<Model> acquireAnimations(Path file) {
        return acquire(new ModelSource(file, true));
    }

    @Override
    public ModelLoad loadInBackground(Path file) {
        return new BackgroundLoad(this, file).open();
    }

    /** Takes over a background load that has not begun, so that the caller never waits for other files. */
    ModelLease acquire(ModelSource source) {
        releaseLostLeases();
        CachedModel entry = lease(new CachedModel(source));
        boolean loadedHere = loadUnlessBegun(entry);
        try {
            entry.model.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
        if (!loadedHere && entry.isStale()) {
            discardStale(entry);
            return acquire(source);
        }
        return new ModelLease(this, source, entry);
    }

    /** The lease's model may not be there yet, or may fail to load. */
    ModelLease leaseInBackground(Path file) {
        releaseLostLeases();
        ModelSource source = new ModelSource(file, false);
        CachedModel fresh = new CachedModel(source);
        CachedModel entry = lease(fresh);
        if (entry.equals(fresh)) {
            loaderThreads.execute(() -> loadUnlessBegun(entry));
        } else if (entry.isLoaded() && entry.isStale()) {
            discardStale(entry);
            return leaseInBackground(file);
        }
        return new ModelLease(this, source, entry);
    }

    boolean isCalledInFrame() {
        return frames.isCalledInFrame();
    }

    boolean hasStoppedLoading() {
        return loaderThreads.isClosed();
    }

    void stopLoaderThreads() {
        loaderThreads.close();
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

    /** Where a model was read from, or null if it was made in code. */
    synchronized @Nullable ModelSource sourceOf(Model model) {
        return sources.get(model);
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
            if (idle.asMap().remove(entry.key, entry)) {
                leased.put(entry.key, entry);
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
                fresh.key, key -> Objects.requireNonNullElse(idle.asMap().remove(key), fresh));
        if (!entry.equals(fresh)) {
            hits++;
        }
        if (entry.leases++ == 0) {
            addBytesInUse(entry.bytes);
        }
        return entry;
    }

    /** Says whether this call did the load. Its result or its failure goes into the entry. */
    private boolean loadUnlessBegun(CachedModel entry) {
        if (!begin(entry)) {
            return false;
        }
        try {
            Consumer<Path> dependencies = other -> entry.dependencies.add(FileVersion.at(other));
            CachedModel whole = entry.source.animationsOnly() ? wholeModel(entry.key.file()) : null;
            if (whole != null && !whole.isStale()) {
                entry.dependencies.addAll(whole.dependencies);
                complete(entry, animationsOf(whole.model.join()), false);
            } else if (entry.source.animationsOnly()) {
                complete(entry, animationsOf(reader.loadAnimations(entry.source.file(), dependencies)), true);
            } else {
                complete(entry, reader.load(entry.source.file(), dependencies), true);
            }
        } catch (RuntimeException | Error e) {
            removeFailed(entry);
            entry.model.completeExceptionally(e);
        }
        return true;
    }

    /** The load takes a lease of its own, since all others may be closed before it ends. */
    private synchronized boolean begin(CachedModel entry) {
        if (entry.begun || entry.leases == 0) {
            return false;
        }
        entry.begun = true;
        entry.leases++;
        return true;
    }

    /**
     * A loader may leave faulty clips out of a whole model, and refuse them when asked for animations. So a model with
     * no clips is not used, or the error would depend on what is cached.
     */
    private synchronized @Nullable CachedModel wholeModel(FileVersion file) {
        EntryKey key = new EntryKey(file, false);
        CachedModel entry =
                leased.containsKey(key) ? leased.get(key) : idle.policy().getIfPresentQuietly(key);
        return entry != null && entry.isLoaded() && !entry.model.join().clips().isEmpty() ? entry : null;
    }

    private static Model animationsOf(Model whole) {
        Model.Builder model = Model.builder();
        whole.nodes().forEach(model::addNode);
        whole.clips().forEach(model::addClip);
        return model.build();
    }

    private synchronized void complete(CachedModel entry, Model model, boolean fromFile) {
        sources.put(model, entry.source);
        if (fromFile) {
            loads++;
        } else {
            hits++;
        }
        entry.model.complete(model);
        updateSize(entry);
        release(entry);
    }

    /** Measures a leased model again, since it grows as its direct buffers are allocated. */
    private void updateSize(CachedModel entry) {
        if (entry.isLoaded()) {
            long before = entry.bytes;
            entry.bytes = entry.model.join().byteSize();
            addBytesInUse(entry.bytes - before);
        }
    }

    private synchronized void removeFailed(CachedModel entry) {
        leased.remove(entry.key, entry);
    }

    /** Undoes the lease of an entry whose dependencies have changed. Only its older leases keep it alive now. */
    private synchronized void discardStale(CachedModel entry) {
        hits--;
        leased.remove(entry.key, entry);
        release(entry);
    }

    private synchronized void release(CachedModel entry) {
        if (--entry.leases == 0) {
            addBytesInUse(-entry.bytes);
            entry.bytes = entry.isLoaded() ? entry.model.join().byteSize() : 0;
            if (leased.remove(entry.key, entry) && entry.isLoaded()) {
                idle.put(entry.key, entry);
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
        final ModelSource source;
        final EntryKey key;
        final CompletableFuture<Model> model = new CompletableFuture<>();
        final Set<FileVersion> dependencies = ConcurrentHashMap.newKeySet();
        long bytes;
        int leases;
        boolean begun;

        CachedModel(ModelSource source) {
            this.source = source;
            key = new EntryKey(FileVersion.of(source.file()), source.animationsOnly());
        }

        boolean isLoaded() {
            return model.isDone() && !model.isCompletedExceptionally();
        }

        boolean isStale() {
            return !dependencies.stream().allMatch(FileVersion::isCurrent);
        }
    }
}
