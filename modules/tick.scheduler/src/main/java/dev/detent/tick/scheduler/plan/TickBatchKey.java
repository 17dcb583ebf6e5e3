package dev.detent.tick.scheduler.plan;

import dev.detent.tick.scheduler.graph.PackedTickPlacement;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** What the functions of a batch have in common. A stage reuses one instance for all its look-ups. */
final class TickBatchKey {
    static final Comparator<TickBatchKey> RUNNING_ORDER = (one, other) -> {
        int order = Boolean.compare(other.highPriority, one.highPriority);
        order = order != 0 ? order : Long.compare(one.depth, other.depth);
        order = order != 0 ? order : Boolean.compare(other.anyThread, one.anyThread);
        return order != 0 ? order : Integer.compare(one.awaitedLanes, other.awaitedLanes);
    };

    Class<?> type = Object.class;
    long depth;
    int awaitedLanes;
    int end;
    int clockAndMode;
    boolean highPriority;
    boolean anyThread;
    boolean timed;
    boolean dilated;

    /** Becomes the key of an entry's batch in its own stage. */
    TickBatchKey setFrom(TickEntry entry) {
        type = entry.function.getClass();
        depth = entry.depth();
        awaitedLanes = PackedTickPlacement.awaitedLanes(entry.packedPlacement());
        end = PackedTickPlacement.end(entry.packedPlacement());
        clockAndMode = entry.specFlags.clockAndMode();
        highPriority = entry.isHighPriority();
        anyThread = entry.isAnyThread();
        timed = entry.period != null;
        dilated = entry.dilation != null;
        return this;
    }

    /**
     * Becomes the key of an entry's batch in a wave. There every function is due, and may have prerequisites in the
     * same wave.
     */
    TickBatchKey setForWaveFrom(TickEntry entry) {
        setFrom(entry);
        awaitedLanes |= entry.vertex == null ? 0 : 1 << PackedTickPlacement.WAVE_LANE;
        end = PackedTickPlacement.GROUPS;
        highPriority = false;
        timed = false;
        return this;
    }

    boolean samePlaceAs(TickEntry entry) {
        long placement = entry.packedPlacement();
        return depth == entry.depth()
                && highPriority == entry.isHighPriority()
                && end == PackedTickPlacement.end(placement)
                && awaitedLanes == PackedTickPlacement.awaitedLanes(placement);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TickBatchKey key
                && type == key.type
                && depth == key.depth
                && awaitedLanes == key.awaitedLanes
                && flags() == key.flags();
    }

    @Override
    public int hashCode() {
        return ((Long.hashCode(depth) * 31 + awaitedLanes) * 1021 + flags()) * 31 + type.hashCode();
    }

    private int flags() {
        return (end << 7)
                | (clockAndMode << 4)
                | (highPriority ? 8 : 0)
                | (anyThread ? 4 : 0)
                | (timed ? 2 : 0)
                | (dilated ? 1 : 0);
    }
}
