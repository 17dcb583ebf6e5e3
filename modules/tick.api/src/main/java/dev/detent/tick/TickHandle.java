package dev.detent.tick;

import java.time.Duration;

/**
 * Controls a registered tick function. Only the SDK implements it. Changes may come from the game thread or from an
 * any-thread function. An any-thread function's changes are applied at the end of the group in which it ends. Changes
 * to an unregistered function are ignored. Queries are for the game thread, except for the name and the owner.
 */
public interface TickHandle {
    /**
     * Enables or disables the function. Disabling cancels a tick that has not started. When the function is enabled
     * again, its interval starts anew, and its first delta leaves out the time in between.
     */
    void setEnabled(boolean enabled);

    /**
     * Replaces the interval, rate or frame count, at the end of the running frame or at once between frames. Zero means
     * every frame.
     */
    void setInterval(Duration interval);

    /**
     * Makes this function wait for another, from the next frame on.
     *
     * @throws IllegalArgumentException if that would create a cycle, or the two functions are in different collections;
     *     nothing changes then
     */
    void addPrerequisite(TickHandle prerequisite);

    /** Stops waiting for a function, from the next frame on. An order that comes from a set is not removed. */
    void removePrerequisite(TickHandle prerequisite);

    /** Removes the function permanently, and cancels a tick that has not started. Nothing waits for it any more. */
    void unregister();

    /** Scales the deltas that this function is given, from its next frame on. It ticks as often as before. */
    void setTimeDilation(double factor);

    /** The name from its spec, or else one made from its class. */
    String name();

    /** The id of the plugin or other owner that registered it; empty if the spec names none. */
    String owner();

    /** Whether it is still registered. */
    boolean isRegistered();

    /** Whether it is registered and enabled. */
    boolean isEnabled();

    /**
     * Where the function runs and why. During a frame the answer is about that frame, and between frames about the
     * next. To ask about many functions, use {@link TickControl#plan}.
     *
     * @throws IllegalStateException if it is not registered
     */
    TickPlacement placement();
}
