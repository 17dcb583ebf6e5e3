package dev.detent.physics;

/**
 * Told of a body's contacts and trigger overlaps. Users implement it. It is called on the game thread in END_PHYSICS,
 * when all actors have their new poses, and may do whatever a tick function may. One that throws fails the frame as a
 * tick function does, and is not called again.
 */
@FunctionalInterface
public interface ContactListener {
    /** The body has begun to touch another. */
    void contactBegan(Contact contact);

    /** They have parted, or the other is gone. Falling asleep is no parting. */
    default void contactEnded(Contact contact) {}
}
