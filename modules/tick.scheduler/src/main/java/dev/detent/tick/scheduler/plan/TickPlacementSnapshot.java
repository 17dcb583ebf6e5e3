package dev.detent.tick.scheduler.plan;

import dev.detent.tick.TickCollection;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickSpec;
import dev.detent.tick.scheduler.graph.PackedTickPlacement;
import dev.detent.tick.scheduler.graph.TickEdgeSnapshot;
import dev.detent.tick.scheduler.graph.TickGraphVertex;
import dev.detent.tick.scheduler.time.TickPeriod;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** A function's placement at one moment. */
final class TickPlacementSnapshot implements TickPlacement {
    private static final List<TickGroup> GROUPS = List.of(TickGroup.values());

    private final TickHandle handle;
    private final Class<?> type;
    private final TickSpec spec;
    private final TickCollection collection;
    private final long placement;
    private final boolean highPriority;
    private final TickEdgeSnapshot prerequisites;
    private final TickEdgeSnapshot dependents;
    private final List<TickHandle> demotedBy;
    private final Set<Idle> idle;
    private final OptionalLong untilDue;

    TickPlacementSnapshot(TickEntry entry, TickPlacementInspector inspector) {
        TickGraphVertex vertex = entry.vertex;
        handle = entry;
        type = entry.function.getClass();
        collection = entry.level.tickCollection();
        placement = entry.packedPlacement();
        highPriority = entry.isHighPriority();
        prerequisites =
                vertex == null ? TickEdgeSnapshot.NONE : inspector.edges().prerequisites(vertex);
        dependents = vertex == null ? TickEdgeSnapshot.NONE : inspector.edges().dependents(vertex);
        demotedBy = vertex == null ? List.of() : inspector.demotions().chain(vertex);
        spec = specOf(entry, prerequisites.direct());
        idle = inspector.idleReasons(entry);
        untilDue = inspector.untilDue(entry);
    }

    @Override
    public TickHandle handle() {
        return handle;
    }

    @Override
    public Class<?> type() {
        return type;
    }

    @Override
    public TickSpec spec() {
        return spec;
    }

    @Override
    public TickCollection collection() {
        return collection;
    }

    @Override
    public TickGroup startGroup() {
        return GROUPS.get(PackedTickPlacement.start(placement));
    }

    @Override
    public TickGroup endGroup() {
        return GROUPS.get(PackedTickPlacement.end(placement));
    }

    @Override
    public boolean isHighPriority() {
        return highPriority;
    }

    @Override
    public List<TickHandle> prerequisites() {
        return prerequisites.all();
    }

    @Override
    public List<TickHandle> dependents() {
        return dependents.all();
    }

    @Override
    public List<TickHandle> demotedBy() {
        return demotedBy;
    }

    @Override
    public Set<Idle> idle() {
        return idle;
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
    public String toString() {
        return spec.name() + " in " + startGroup();
    }

    /** Rebuilds the spec, which an entry does not keep. */
    private static TickSpec specOf(TickEntry entry, List<TickHandle> prerequisites) {
        TickSpec spec = entry.specFlags
                .spec()
                .named(entry.name())
                .ownedBy(entry.owner())
                .inLevel(entry.level);
        spec = entry.enabled ? spec : spec.disabled();
        spec = prerequisites.isEmpty() ? spec : spec.after(prerequisites.toArray(new TickHandle[0]));
        spec = entry.vertex == null ? spec : entry.vertex.addSetsTo(spec);
        TickPeriod period = entry.period;
        if (period == null) {
            return spec;
        }
        return switch (period.unit()) {
            case NANOS -> spec.every(Duration.ofNanos(period.amount()));
            case HERTZ -> spec.atRate((int) period.amount());
            case FRAMES -> spec.everyFrames((int) period.amount());
        };
    }
}
