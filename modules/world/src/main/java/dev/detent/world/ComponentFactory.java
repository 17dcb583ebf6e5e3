package dev.detent.world;

/** Makes one component for each actor. Users implement it. It is called on the game thread. */
@FunctionalInterface
public interface ComponentFactory {
    /** Makes a component. The actor's other components may not exist until {@link Component#begin}. */
    Component create(ComponentContext context);
}
