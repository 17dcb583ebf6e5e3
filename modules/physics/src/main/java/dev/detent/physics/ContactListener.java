package dev.detent.physics;

/**
 * Listens for a body's contacts and trigger overlaps. Users implement it. It is called on the game thread in
 * END_PHYSICS, when all actors have their new poses, and may do whatever a tick function may. One that throws fails the
 * frame as a tick function does, and is not called again.
 */
@FunctionalInterface
public interface ContactListener {
    /** The body has begun to touch another. */
    void contactBegan(Contact contact);

    /**
     * The two bodies have separated, the other one is gone, or this one was removed from its actor. Falling asleep does
     * not end a contact.
     */
    default void contactEnded(Contact contact) {}
}
