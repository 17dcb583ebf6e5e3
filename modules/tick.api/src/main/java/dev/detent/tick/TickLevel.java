package dev.detent.tick;

/**
 * Functions that are hidden, shown and unloaded together. Only the SDK implements it. Changes may come from the game
 * thread or an any-thread function; {@link #isVisible} is for the game thread.
 */
public interface TickLevel {
    /** The name that it was given. */
    String name();

    /** Shows or hides the level. Hidden functions do not tick, and when shown they resume as if just enabled. */
    void setVisible(boolean visible);

    /** Whether it is loaded and not hidden. */
    boolean isVisible();

    /** Unregisters the level's functions. No more can be registered in it. */
    void unload();
}
