package dev.detent.tick;

/**
 * Registers tick functions. Only the SDK implements it. Call it on the game thread or from an any-thread function,
 * whose registration takes effect at the barrier where that function ends.
 */
public interface TickRegistry {
    /**
     * Registers a function. During a frame it joins at the next barrier.
     *
     * @throws IllegalArgumentException if its edges would close a cycle or cross level collections; nothing changes
     */
    TickHandle register(TickSpec spec, TickFunction function);
}
