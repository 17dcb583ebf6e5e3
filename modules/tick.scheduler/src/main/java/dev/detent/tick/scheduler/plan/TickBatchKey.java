package dev.detent.tick.scheduler.plan;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickAccess;
import dev.detent.tick.scheduler.access.AccessConflicts;
import dev.detent.tick.scheduler.graph.PackedTickPlacement;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the functions of a batch have in common. A stage reuses one instance for all its look-ups. */
final class TickBatchKey {
    /** Batches that compare equal here run together. The one with the oldest function is the first of those. */
    static final Comparator<TickBatchKey> RUNNING_ORDER = (one, other) -> {
        int order = Boolean.compare(other.highPriority, one.highPriority);
        order = order != 0 ? order : Long.compare(one.depth, other.depth);
        order = order != 0 ? order : one.threading.compareTo(other.threading);
        return order != 0 || one.threading != TickThreading.GAME_THREAD
                ? order
                : Integer.compare(one.awaitedLanes, other.awaitedLanes);
    };

    Class<?> type = Object.class;
    long depth;
    int awaitedLanes;
    int end;
    int clockAndMode;
    boolean highPriority;
    TickThreading threading = TickThreading.GAME_THREAD;

    @Nullable
    TickAccess access;

    /** See {@link ActorTurns}. */
    int turn;

    /** See {@link TickEntry#shuffledOrder}. */
    int shuffledOrder;

    boolean timed;
    boolean countsFrames;
    boolean dilated;

    /** Becomes the key of an entry's batch in its own stage. */
    TickBatchKey setFrom(TickEntry entry) {
        type = entry.functionClass();
        depth = entry.depth();
        awaitedLanes = PackedTickPlacement.awaitedLanes(entry.packedPlacement());
        end = PackedTickPlacement.end(entry.packedPlacement());
        clockAndMode = entry.specFlags.clockAndMode();
        highPriority = entry.isHighPriority();
        threading = TickThreading.of(entry);
        access = entry.access;
        turn = threading == TickThreading.PARALLEL
                ? entry.level.registry().turns().turnOf(entry)
                : 0;
        shuffledOrder = entry.shuffledOrder();
        countsFrames = entry.countsFrames();
        timed = entry.period() != null;
        dilated = entry.dilation() != null;
        return this;
    }

    /**
     * Becomes the key of an entry's batch in a wave. There every function is due, and may have prerequisites in the
     * same wave.
     */
    TickBatchKey setForWaveFrom(TickEntry entry) {
        setFrom(entry);
        awaitedLanes |= depth == 0 ? 0 : 1 << PackedTickPlacement.WAVE_LANE;
        end = PackedTickPlacement.GROUPS;
        highPriority = false;
        timed = false;
        countsFrames = false;
        return this;
    }

    boolean samePlaceAs(TickEntry entry) {
        long placement = entry.packedPlacement();
        return depth == entry.depth()
                && shuffledOrder == entry.shuffledOrder()
                && highPriority == entry.isHighPriority()
                && end == PackedTickPlacement.end(placement)
                && awaitedLanes == PackedTickPlacement.awaitedLanes(placement);
    }

    /** Whether the functions of this parallel batch must run one after another. */
    boolean conflictsWithItself() {
        return conflictsWith(this);
    }

    /** Whether the functions of two parallel batches must not run at the same time (rule A3). */
    boolean conflictsWith(TickBatchKey other) {
        AccessConflicts conflicts =
                new AccessConflicts(type, requireNonNull(access), other.type, requireNonNull(other.access));
        boolean onDifferentActors = type == other.type && turn == other.turn;
        return conflicts.forbidOverlap(!onDifferentActors);
    }

    /** Lets go of the classes of the last look-up. */
    void forgetClasses() {
        type = Object.class;
        access = null;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TickBatchKey key
                && type == key.type
                && depth == key.depth
                && awaitedLanes == key.awaitedLanes
                && turn == key.turn
                && shuffledOrder == key.shuffledOrder
                && flags() == key.flags()
                && Objects.equals(access, key.access);
    }

    @Override
    public int hashCode() {
        return ((Long.hashCode(depth) * 31 + awaitedLanes) * 1021 + flags()) * 31 + type.hashCode() + turn;
    }

    private int flags() {
        return (end << 8)
                | (countsFrames ? 128 : 0)
                | (clockAndMode << 4)
                | (highPriority ? 8 : 0)
                | (threading == TickThreading.ANY_THREAD ? 4 : 0)
                | (timed ? 2 : 0)
                | (dilated ? 1 : 0);
    }
}
