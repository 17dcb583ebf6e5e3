package dev.detent.world.pose;

/** Lets a component, such as a physics body, refuse a change to its actor's place. If it throws, that is undone. */
public interface MoveGuard {
    /** Called after the actor or an ancestor has moved or been attached, and before any listener. */
    void checkMove();

    /** Called after the actor or an ancestor has been given another parent, and before {@link #checkMove}. */
    default void checkAncestors() {}

    /** Called after the actor, or an ancestor, has been moved by {@code Actor.teleport}. */
    default void teleported() {}
}
