package dev.detent.world;

import dev.detent.plugin.InputException;

/** Makes one component for each actor. Users implement it. It is called on the game thread. */
@FunctionalInterface
public interface ComponentFactory {
    /** Makes a component. The actor's other components may not exist until {@link Component#begin}. */
    Component create(ComponentContext context);

    /**
     * Checks that an actor can have this component. It is called for each actor of a scene before any is created, also
     * in unloaded levels and unused templates. It is not called for actors that are built in code.
     *
     * @throws InputException if the actor is unsuitable
     */
    default void check(ActorOutline actor) {}
}
