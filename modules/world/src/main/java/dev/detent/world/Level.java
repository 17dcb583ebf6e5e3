package dev.detent.world;

import java.util.function.Consumer;

/** Actors that are loaded, hidden and unloaded together. Only the SDK implements it. For the game thread. */
public interface Level {
    /** Its name in the scene. */
    String name();

    /** Creates its actors from scratch, as the scene lists them. Does nothing if it is loaded. */
    void load();

    /** Destroys its actors. It can be loaded again. */
    void unload();

    /** Whether it is loaded. */
    boolean isLoaded();

    /** Shows or hides the level. A hidden level's actors do not tick and are not drawn, but their timers still run. */
    void setVisible(boolean visible);

    /** Whether it is not hidden. */
    boolean isVisible();

    /**
     * Creates an actor and its children, and calls {@link Component#begin} on their components. If the name is in use,
     * a number is added to it, as in {@code balloon#1}.
     */
    default Actor spawn(ActorSpec spec) {
        return spawn(spec, actor -> {});
    }

    /**
     * Spawns an actor, and calls {@code setUp} after its components are created but before they begin.
     *
     * @throws IllegalStateException if the level is not loaded
     */
    Actor spawn(ActorSpec spec, Consumer<Actor> setUp);
}
