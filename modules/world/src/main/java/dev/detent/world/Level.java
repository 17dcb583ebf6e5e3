package dev.detent.world;

import java.util.function.Consumer;

/** Actors that are loaded, hidden and unloaded together. Only the SDK implements it. For the game thread. */
public interface Level {
    /** Its name in the scene. */
    String name();

    /** Creates its actors afresh, as the scene lists them. Does nothing if it is loaded. */
    void load();

    /** Destroys its actors. It can be loaded again. */
    void unload();

    /** Whether it is loaded. */
    boolean isLoaded();

    /** A hidden level's actors do not tick and are not drawn. Their timers go on. */
    void setVisible(boolean visible);

    /** Whether it is not hidden. */
    boolean isVisible();

    /** Creates an actor and its children, and begins their components. A name that is taken gets a number. */
    default Actor spawn(ActorSpec spec) {
        return spawn(spec, actor -> {});
    }

    /**
     * Spawns an actor, with a chance to set it up after its components are created and before they begin.
     *
     * @throws IllegalStateException if the level is not loaded
     */
    Actor spawn(ActorSpec spec, Consumer<Actor> setUp);
}
