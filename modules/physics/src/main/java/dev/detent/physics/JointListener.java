package dev.detent.physics;

/**
 * Listens for joints that break. Users implement it. It is called on the game thread in END_PHYSICS, after the contact
 * listeners, and may do whatever a tick function may. Breaks come in the order of their steps, and within a step by the
 * names of the first and then the second body's actor. One that throws fails the frame as a tick function does.
 */
@FunctionalInterface
public interface JointListener {
    /** A joint has broken, and is no longer alive. */
    void jointBroke(JointBreak event);
}
