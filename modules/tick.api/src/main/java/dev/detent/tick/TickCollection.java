package dev.detent.tick;

/**
 * Levels that share one pass through the groups; no edge may leave it. Only the SDK implements it. For the game thread.
 */
public interface TickCollection {
    /** The name that it was given. */
    String name();

    /** Adds a visible level, for {@link TickSpec#inLevel}. */
    TickLevel newLevel(String name);
}
