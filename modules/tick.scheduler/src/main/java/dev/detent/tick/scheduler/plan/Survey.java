package dev.detent.tick.scheduler.plan;

import dev.detent.tick.FrameMode;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickPlacement.Idle;
import dev.detent.tick.scheduler.graph.Demotions;
import dev.detent.tick.scheduler.graph.Neighbours;
import dev.detent.tick.scheduler.time.Clocks;
import java.util.Collections;
import java.util.EnumSet;
import java.util.OptionalLong;
import java.util.Set;

/** One look at a scheduler that stands still, for the placements of any number of its functions. */
record Survey(Clocks clocks, Cooldowns cooldowns, boolean server, Neighbours.Copier edges, Demotions demotions) {
    Survey(Clocks clocks, Cooldowns cooldowns, boolean server) {
        this(clocks, cooldowns, server, new Neighbours.Copier(), new Demotions());
    }

    TickPlacement placement(Entry entry) {
        return new PlacementSnapshot(entry, this);
    }

    Set<Idle> idle(Entry entry) {
        Set<Idle> reasons = EnumSet.noneOf(Idle.class);
        for (Idle reason : Idle.values()) {
            if (holds(reason, entry)) {
                reasons.add(reason);
            }
        }
        return reasons.isEmpty() ? Set.of() : Collections.unmodifiableSet(reasons);
    }

    /** In the unit of its period. */
    OptionalLong untilDue(Entry entry) {
        return entry.cooldown == Entry.NO_COOLDOWN
                ? OptionalLong.empty()
                : OptionalLong.of(cooldowns.wheelOf(entry).untilDue(entry.cooldown));
    }

    private boolean holds(Idle reason, Entry entry) {
        FrameMode mode = clocks.nextMode();
        return switch (reason) {
            case DISABLED -> !entry.enabled;
            case HIDDEN_LEVEL -> !entry.level.shows();
            case SERVER -> server && entry.traits.notOnServers();
            case PAUSED ->
                entry.traits.tickClock() == TickClock.GAME && (clocks.isPaused() || mode == FrameMode.PAUSED);
            case FRAME_MODE ->
                mode == FrameMode.TIME_ONLY || (mode == FrameMode.VIEWPORTS_ONLY && !entry.traits.inViewports());
        };
    }
}
