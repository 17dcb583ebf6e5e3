package dev.detent.plugin.host;

import java.util.function.Predicate;

/**
 * The world's part in one reload. The calls are {@link #retire} and {@link #rebuild}; if that or an install fails,
 * {@link #undo} and {@link #rebuild} again; and last {@link #finish}. Only the SDK implements it. For the game thread.
 */
public interface WorldSwap {
    /** Saves and ends the components of the plugins that leave, whose classes pass a test. */
    void retire(Predicate<Class<?>> leaving);

    /**
     * Makes the retired components again from the installed plugins' types, or throws.
     *
     * @param left tests for the classes of the plugins that have been stopped
     */
    void rebuild(Predicate<Class<?>> left);

    /** Ends the components of a version that has failed, and destroys the actors that it spawned. */
    void undo(Predicate<Class<?>> failed);

    /**
     * Ends the reload.
     *
     * @param whole whether one of the versions runs; if not, the saved states are kept for the next reload
     */
    void finish(boolean whole);
}
