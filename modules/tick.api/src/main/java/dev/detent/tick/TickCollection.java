package dev.detent.tick;

/**
 * Levels that tick together. A frame runs all the tick groups for one collection, and then for the next. A function
 * cannot have a prerequisite in another collection. Only the SDK implements it. For the game thread.
 */
public interface TickCollection {
    /** The name that it was given. */
    String name();

    /** Adds a visible level, for {@link TickSpec#inLevel}. */
    TickLevel newLevel(String name);
}
