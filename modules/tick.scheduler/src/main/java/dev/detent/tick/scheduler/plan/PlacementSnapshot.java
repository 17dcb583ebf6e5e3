package dev.detent.tick.scheduler.plan;

import dev.detent.tick.TickCollection;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickSpec;
import dev.detent.tick.scheduler.graph.Neighbours;
import dev.detent.tick.scheduler.graph.Placement;
import dev.detent.tick.scheduler.graph.Vertex;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** A function's placement at one moment. */
final class PlacementSnapshot implements TickPlacement {
    private static final List<TickGroup> GROUPS = List.of(TickGroup.values());

    private final TickHandle handle;
    private final Class<?> type;
    private final TickSpec spec;
    private final TickCollection collection;
    private final long placement;
    private final boolean highPriority;
    private final Neighbours prerequisites;
    private final Neighbours dependents;
    private final List<TickHandle> demotedBy;
    private final Set<Idle> idle;
    private final OptionalLong untilDue;

    PlacementSnapshot(Entry entry, Survey survey) {
        Vertex vertex = entry.vertex;
        handle = entry;
        type = entry.function.getClass();
        collection = entry.level.tickCollection();
        placement = entry.packedPlacement();
        highPriority = entry.isUrgent();
        prerequisites = vertex == null ? Neighbours.NONE : survey.edges().prerequisites(vertex);
        dependents = vertex == null ? Neighbours.NONE : survey.edges().dependents(vertex);
        demotedBy = vertex == null ? List.of() : survey.demotions().chain(vertex);
        spec = Specs.of(entry, prerequisites.direct());
        idle = survey.idle(entry);
        untilDue = survey.untilDue(entry);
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
        return GROUPS.get(Placement.start(placement));
    }

    @Override
    public TickGroup endGroup() {
        return GROUPS.get(Placement.end(placement));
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
}
