package dev.detent.world.live;

import dev.detent.plugin.Services;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.Timers;

/** What a world needs of its engine. */
public record Surroundings(TickRegistry ticks, Timers timers, TickControl control, Services services, long seed) {}
