package dev.detent.tick.scheduler.plan;

import dev.detent.tick.FrameMode;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickPlacement.Idle;
import dev.detent.tick.TickSpec;
import dev.detent.tick.scheduler.graph.DemotionExplainer;
import dev.detent.tick.scheduler.graph.PackedTickPlacement;
import dev.detent.tick.scheduler.graph.TickEdgeSnapshot;
import dev.detent.tick.scheduler.graph.TickGraphVertex;
import dev.detent.tick.scheduler.time.FrameClocks;
import dev.detent.tick.scheduler.time.TickPeriod;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** Takes the placement snapshots of any number of functions. The scheduler must not change meanwhile. */
final class TickPlacementInspector {
    private static final List<TickGroup> GROUPS = List.of(TickGroup.values());

    private final FrameClocks clocks;

    private final IntervalTickDeadlines intervals;
    private final boolean server;
    private final TickEdgeSnapshot.EdgeCopier edges = new TickEdgeSnapshot.EdgeCopier();
    private final DemotionExplainer demotions = new DemotionExplainer();

    TickPlacementInspector(FrameClocks clocks, IntervalTickDeadlines intervals, boolean server) {
        this.clocks = clocks;
        this.intervals = intervals;
        this.server = server;
    }

    TickPlacementSnapshot placement(TickEntry entry) {
        TickGraphVertex vertex = entry.vertex;
        TickEdgeSnapshot prerequisites = vertex == null ? TickEdgeSnapshot.NONE : edges.prerequisites(vertex);
        return new TickPlacementSnapshot(
                entry,
                entry.functionClass(),
                specOf(entry, prerequisites.direct()),
                entry.level.tickCollection(),
                GROUPS.get(PackedTickPlacement.start(entry.packedPlacement())),
                GROUPS.get(PackedTickPlacement.end(entry.packedPlacement())),
                entry.isHighPriority(),
                prerequisites,
                vertex == null ? TickEdgeSnapshot.NONE : edges.dependents(vertex),
                vertex == null ? List.of() : demotions.chain(vertex),
                idleReasons(entry),
                untilDue(entry),
                entry.depth(),
                entry.source().ownActor(),
                entry.access != null && entry.access.isReadingOwnPose()
                        ? entry.source().ownActorsAncestors()
                        : List.of(),
                entry.source().isComponent());
    }

    /** Whether the next frame calls a function, if that frame is as long as the last. */
    boolean isCalledNext(TickEntry entry) {
        if (!idleReasons(entry).isEmpty()) {
            return false;
        }
        return entry.wheelId() == TickEntry.NOT_IN_WHEEL
                ? entry.period() == null || !entry.specFlags.spread()
                : intervals.wheelOf(entry).isDueNext(entry.wheelId(), clocks);
    }

    private Set<Idle> idleReasons(TickEntry entry) {
        Set<Idle> reasons = EnumSet.noneOf(Idle.class);
        for (Idle reason : Idle.values()) {
            if (holds(reason, entry)) {
                reasons.add(reason);
            }
        }
        return reasons.isEmpty() ? Set.of() : Collections.unmodifiableSet(reasons);
    }

    private OptionalLong untilDue(TickEntry entry) {
        return entry.wheelId() == TickEntry.NOT_IN_WHEEL
                ? OptionalLong.empty()
                : OptionalLong.of(intervals.wheelOf(entry).untilDue(entry.wheelId()));
    }

    private boolean holds(Idle reason, TickEntry entry) {
        FrameMode mode = clocks.nextMode();
        return switch (reason) {
            case DISABLED -> !entry.enabled;
            case HIDDEN_LEVEL -> !entry.level.isShown();
            case SERVER -> server && entry.specFlags.notOnServers();
            case PAUSED ->
                entry.specFlags.tickClock() == TickClock.GAME && (clocks.isPaused() || mode == FrameMode.PAUSED);
            case FRAME_MODE ->
                mode == FrameMode.TIME_ONLY || (mode == FrameMode.VIEWPORTS_ONLY && !entry.specFlags.inViewports());
        };
    }

    /** Rebuilds the spec, which an entry does not keep. */
    private static TickSpec specOf(TickEntry entry, List<TickHandle> prerequisites) {
        TickSpec spec = entry.specFlags
                .spec()
                .named(entry.name())
                .ownedBy(entry.owner())
                .inLevel(entry.level);
        spec = entry.access == null ? spec : spec.declaring(entry.access);
        spec = entry.enabled ? spec : spec.disabled();
        spec = prerequisites.isEmpty() ? spec : spec.after(prerequisites.toArray(new TickHandle[0]));
        spec = entry.vertex == null ? spec : entry.vertex.addSetsTo(spec);
        TickPeriod period = entry.period();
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
