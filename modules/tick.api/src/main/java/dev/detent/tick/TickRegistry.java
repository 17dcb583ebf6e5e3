package dev.detent.tick;

/**
 * Registers tick functions. Only the SDK implements it. Call it on the game thread or from an any-thread function,
 * whose registrations take effect at the end of the group in which it ends.
 */
public interface TickRegistry {
    /**
     * Registers a function. If a frame is running, the function joins it at the end of the current group, and normally
     * still ticks in that frame.
     *
     * @throws IllegalArgumentException if its prerequisites would create a cycle, or are in another collection; nothing
     *     changes then
     */
    TickHandle register(TickSpec spec, TickFunction function);

    /** Like {@link #register(TickSpec, TickFunction)}, for a lambda or method reference, which can then be saved. */
    default TickHandle register(TickSpec spec, SerializableTickFunction function) {
        return register(spec, (TickFunction) function);
    }
}
