package dev.detent.tick;

/**
 * Functions that are hidden, shown and unloaded together. Only the SDK implements it. Changes may come from the game
 * thread or an any-thread function; {@link #isVisible} is for the game thread.
 */
public interface TickLevel {
    /** The name that it was given. */
    String name();

    /** A hidden level's functions are idle. When it is shown they resume as if enabled again. */
    void setVisible(boolean visible);

    /** Whether it is loaded and not hidden. */
    boolean isVisible();

    /** Unregisters its functions. The level takes no more. */
    void unload();
}
