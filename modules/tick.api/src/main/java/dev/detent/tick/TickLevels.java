package dev.detent.tick;

/** The level collections of a scheduler. Only the SDK implements it. For the game thread. */
public interface TickLevels {
    /** The first collection, which physics and timers belong to. */
    TickCollection mainCollection();

    /** Adds a collection. Each frame runs all the groups for it, after doing so for the collections made earlier. */
    TickCollection newCollection(String name);
}
