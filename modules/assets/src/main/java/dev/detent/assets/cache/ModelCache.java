package dev.detent.assets.cache;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.detent.assets.Lease;
import dev.detent.assets.Model;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Models by file. A leased entry weighs nothing, and Caffeine never evicts such an entry, so the bound falls on idle
 * models alone. Every change of an entry goes through the map's {@code compute}, which weighs it again and makes
 * callers for one file wait for a single load.
 */
final class ModelCache {
    private final Function<Path, Model> loader;
    private final Cache<Path, Entry> entries;
    private final AtomicLong loads = new AtomicLong();

    ModelCache(Function<Path, Model> loader, long maxIdleBytes) {
        this.loader = loader;
        entries = Caffeine.newBuilder()
                .executor(Runnable::run)
                .maximumWeight(maxIdleBytes / Entry.BYTES_PER_WEIGHT)
                .<Path, Entry>weigher((file, entry) -> entry.weight())
                .build();
    }

    Lease<Model> acquire(Path file) {
        Path key = identity(file);
        Entry entry = entries.asMap().compute(key, (unused, old) -> (old == null ? load(file) : old).leased(1));
        return new Held(key, requireNonNull(entry).model());
    }

    Counts counts() {
        entries.cleanUp();
        Map<Boolean, Long> bytes = entries.asMap().values().stream()
                .collect(Collectors.partitioningBy(entry -> entry.leases() > 0, Collectors.summingLong(Entry::bytes)));
        return new Counts(loads.get(), bytes.getOrDefault(true, 0L), bytes.getOrDefault(false, 0L));
    }

    private Entry load(Path file) {
        Model model = loader.apply(file);
        loads.incrementAndGet();
        return new Entry(model, model.byteSize(), 0);
    }

    private static Path identity(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException missing) {
            // The loader says what is wrong with it.
            return file.toAbsolutePath().normalize();
        }
    }

    private record Entry(Model model, long bytes, int leases) {
        /** Weights are ints, and a model may exceed 2 GB. */
        static final int BYTES_PER_WEIGHT = 1024;

        Entry leased(int change) {
            return new Entry(model, bytes, leases + change);
        }

        int weight() {
            return leases > 0 ? 0 : (int) (bytes / BYTES_PER_WEIGHT + 1);
        }
    }

    private final class Held implements Lease<Model> {
        private final Path key;
        private final AtomicReference<@Nullable Model> model;

        Held(Path key, Model model) {
            this.key = key;
            this.model = new AtomicReference<>(model);
        }

        @Override
        public Model get() {
            Model held = model.get();
            if (held == null) {
                throw new IllegalStateException("The lease of " + key + " is closed.");
            }
            return held;
        }

        @Override
        public void close() {
            if (model.getAndSet(null) != null) {
                entries.asMap().computeIfPresent(key, (unused, entry) -> entry.leased(-1));
            }
        }
    }
}
