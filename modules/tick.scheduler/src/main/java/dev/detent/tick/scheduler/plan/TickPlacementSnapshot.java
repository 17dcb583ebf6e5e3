package dev.detent.tick.scheduler.plan;

import dev.detent.tick.TickCollection;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickSpec;
import dev.detent.tick.scheduler.graph.TickEdgeSnapshot;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A function's placement at one moment.
 *
 * @param untilDue in the unit of its period, which is nanoseconds or frames
 * @param ancestors those of its own actor, if it reads its own pose
 */
record TickPlacementSnapshot(
        TickHandle handle,
        Class<?> type,
        TickSpec spec,
        TickCollection collection,
        TickGroup startGroup,
        TickGroup endGroup,
        boolean isHighPriority,
        TickEdgeSnapshot prerequisiteEdges,
        TickEdgeSnapshot dependentEdges,
        List<TickHandle> demotedBy,
        Set<Idle> idle,
        OptionalLong untilDue,
        long depth,
        @Nullable Object ownActor,
        List<?> ancestors,
        boolean isComponent)
        implements TickPlacement {
    @Override
    public List<TickHandle> prerequisites() {
        return prerequisiteEdges.all();
    }

    @Override
    public List<TickHandle> dependents() {
        return dependentEdges.all();
    }

    @Override
    public OptionalLong nanosUntilDue() {
        return spec.frames() == 0 ? untilDue : OptionalLong.empty();
    }

    @Override
    public OptionalLong framesUntilDue() {
        return spec.frames() == 0 || untilDue.isEmpty()
                ? OptionalLong.empty()
                : OptionalLong.of(Math.max(1, untilDue.getAsLong()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        // Comparing the fields would walk all its edges.
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }

    @Override
    public String toString() {
        return spec.name() + " in " + startGroup;
    }
}
