package dev.detent.tick;

import java.util.List;

/**
 * The order in which all the registered functions will run. Only the SDK implements it. A snapshot, safe on any thread.
 */
public interface TickPlan {
    /** The number of the frame in or after which it was taken; 0 before the first. */
    long frame();

    /**
     * All functions, idle ones too, in the order in which the game thread will call them or hand them to workers. A
     * function that will not be called is listed after those that run at the same point of the frame. To decide which
     * functions with an interval are due, the next frame is assumed to be as long as the last.
     */
    List<TickPlacement> functions();

    /**
     * The placement of one function.
     *
     * @throws IllegalArgumentException if it was not registered here when the plan was taken
     */
    TickPlacement placementOf(TickHandle function);

    /**
     * The pairs of functions whose {@link TickAccess} declarations conflict, and that have no promised order. It lists
     * at most ten pairs for any two classes and declarations in a group. Functions that declare nothing are left out.
     * Each call searches again.
     */
    List<TickAmbiguity> ambiguities();

    /**
     * The ambiguities that one function is part of, at most ten with any one class. They may include pairs that {@link
     * #ambiguities} leaves out because of its limit.
     *
     * @throws IllegalArgumentException if it was not registered here when the plan was taken
     */
    List<TickAmbiguity> ambiguitiesOf(TickHandle function);
}
