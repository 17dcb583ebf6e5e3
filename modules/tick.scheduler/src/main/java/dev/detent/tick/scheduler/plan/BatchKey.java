package dev.detent.tick.scheduler.plan;

import dev.detent.tick.scheduler.graph.Placement;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** What the functions of a batch have in common. A stage reuses one instance for all its look-ups. */
final class BatchKey {
    static final Comparator<BatchKey> RUNNING_ORDER = (one, other) -> {
        int order = Boolean.compare(other.urgent, one.urgent);
        order = order != 0 ? order : Long.compare(one.depth, other.depth);
        order = order != 0 ? order : Boolean.compare(other.anyThread, one.anyThread);
        return order != 0 ? order : Integer.compare(one.awaitedLanes, other.awaitedLanes);
    };

    Class<?> type = Object.class;
    long depth;
    int awaitedLanes;
    int end;
    int cohort;
    boolean urgent;
    boolean anyThread;
    boolean timed;
    boolean dilated;

    /** Describes an entry's batch in its own stage. */
    BatchKey describe(Entry entry) {
        type = entry.function.getClass();
        depth = entry.depth();
        awaitedLanes = Placement.awaitedLanes(entry.packedPlacement());
        end = Placement.end(entry.packedPlacement());
        cohort = entry.traits.cohort();
        urgent = entry.isUrgent();
        anyThread = entry.isAnyThread();
        timed = entry.period != null;
        dilated = entry.dilation != null;
        return this;
    }

    /** Describes an entry's batch in a wave, where all is due and its prerequisites may be in the wave too. */
    BatchKey describeInWave(Entry entry) {
        describe(entry);
        awaitedLanes |= entry.vertex == null ? 0 : 1 << Placement.WAVE_LANE;
        end = Placement.GROUPS;
        urgent = false;
        timed = false;
        return this;
    }

    boolean samePlaceAs(Entry entry) {
        long placement = entry.packedPlacement();
        return depth == entry.depth()
                && urgent == entry.isUrgent()
                && end == Placement.end(placement)
                && awaitedLanes == Placement.awaitedLanes(placement);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BatchKey key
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
                | (cohort << 4)
                | (urgent ? 8 : 0)
                | (anyThread ? 4 : 0)
                | (timed ? 2 : 0)
                | (dilated ? 1 : 0);
    }
}
