package dev.detent.tick;

import java.util.List;

/** Where all registered functions run, at one moment. Only the SDK implements it. A snapshot, safe on any thread. */
public interface TickPlan {
    /** The number of the frame in or after which it was taken; 0 before the first. */
    long frame();

    /**
     * All functions, idle ones too, in the order in which the game thread will call them or hand them to workers. A
     * function that will not be called is listed after the functions that it could have run beside. To decide which
     * functions with an interval are due, the next frame is assumed to be as long as the last.
     */
    List<TickPlacement> functions();

    /**
     * The placement of one function.
     *
     * @throws IllegalArgumentException if it was not registered here when the plan was taken
     */
    TickPlacement placementOf(TickHandle function);
}
