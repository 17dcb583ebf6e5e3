package dev.detent.tick;

/** The level collections of a scheduler. Only the SDK implements it. For the game thread. */
public interface TickLevels {
    /** The first collection, which physics and timers belong to. */
    TickCollection mainCollection();

    /** Adds a collection. Each frame passes through all the groups for it, after those made before it. */
    TickCollection newCollection(String name);
}
