package dev.detent.tick.scheduler.plan;

import dev.detent.tick.FrameMode;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickPlacement.Idle;
import dev.detent.tick.scheduler.graph.DemotionExplainer;
import dev.detent.tick.scheduler.graph.TickEdgeSnapshot;
import dev.detent.tick.scheduler.time.FrameClocks;
import java.util.Collections;
import java.util.EnumSet;
import java.util.OptionalLong;
import java.util.Set;

/** Takes the placement snapshots of any number of functions. The scheduler must not change meanwhile. */
record TickPlacementInspector(
        FrameClocks clocks,
        IntervalTickDeadlines intervals,
        boolean server,
        TickEdgeSnapshot.EdgeCopier edges,
        DemotionExplainer demotions) {
    TickPlacementInspector(FrameClocks clocks, IntervalTickDeadlines intervals, boolean server) {
        this(clocks, intervals, server, new TickEdgeSnapshot.EdgeCopier(), new DemotionExplainer());
    }

    TickPlacement placement(TickEntry entry) {
        return new TickPlacementSnapshot(entry, this);
    }

    Set<Idle> idleReasons(TickEntry entry) {
        Set<Idle> reasons = EnumSet.noneOf(Idle.class);
        for (Idle reason : Idle.values()) {
            if (holds(reason, entry)) {
                reasons.add(reason);
            }
        }
        return reasons.isEmpty() ? Set.of() : Collections.unmodifiableSet(reasons);
    }

    /** The wait until a function is due, in the unit of its period. */
    OptionalLong untilDue(TickEntry entry) {
        return entry.wheelId == TickEntry.NOT_IN_WHEEL
                ? OptionalLong.empty()
                : OptionalLong.of(intervals.wheelOf(entry).untilDue(entry.wheelId));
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
}
