package dev.detent.tick;

import java.time.Duration;

/**
 * A registered function. Only the SDK implements it. Changes may come from the game thread or from an any-thread
 * function, whose changes wait for the barrier where it ends; they are ignored once the function is unregistered.
 * Queries are for the game thread, except for the name and the owner.
 */
public interface TickHandle {
    /**
     * Enables or disables it. Disabling cancels a call that has not started, and forgets the deadline and last tick.
     */
    void setEnabled(boolean enabled);

    /** Replaces the interval, rate or frame count when the frame ends. Zero means every frame. */
    void setInterval(Duration interval);

    /**
     * Makes this function wait for another, from the next frame on.
     *
     * @throws IllegalArgumentException if that would close a cycle or cross level collections; nothing changes
     */
    void addPrerequisite(TickHandle prerequisite);

    /** Removes a direct edge, from the next frame on. Edges that come from sets stay. */
    void removePrerequisite(TickHandle prerequisite);

    /** Removes the function and its edges for good, and cancels a call that has not started. */
    void unregister();

    /** Scales the deltas that this function is given, from its next frame on. Its deadlines stay as they are. */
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
