package dev.detent.world;

import dev.detent.plugin.InputException;

/** Makes one component for each actor. Users implement it. It is called on the game thread. */
@FunctionalInterface
public interface ComponentFactory {
    /** Makes a component. The actor's other components may not exist until {@link Component#begin}. */
    Component create(ComponentContext context);

    /**
     * Refuses an actor that cannot have this component. It is called for each actor of a scene before any is made, in
     * unloaded levels and unused templates too, and not for actors that are built in code.
     *
     * @throws InputException if the actor does not suit
     */
    default void check(ActorOutline actor) {}
}
