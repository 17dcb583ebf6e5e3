package dev.detent.world;

import java.util.function.Consumer;

/** Actors that are loaded, hidden and unloaded together. Only the SDK implements it. For the game thread. */
public interface Level {
    /** Its name in the scene. */
    String name();

    /**
     * Creates its actors from scratch, as the scene lists them. Does nothing if it is loaded. If it is {@link
     * #isLoading}, this creates the rest at once.
     */
    void load();

    /**
     * Loads it over several frames, so that no single frame is long. Each following frame starts by creating the next
     * few actors, in the scene's order. If a new component asks the world for an actor of this level that is still to
     * come, that actor is created early. Does nothing if it is loaded, and changes the rate if it is loading.
     *
     * <p>If a component cannot be created, the level is unloaded again and that frame fails.
     *
     * @throws IllegalArgumentException if the number is less than 1
     */
    void load(int actorsPerFrame);

    /** Whether {@link #load(int)} has started, and has actors left to create. */
    boolean isLoading();

    /** Destroys its actors, and stops any loading. It can be loaded again. */
    void unload();

    /** Whether it is loaded completely. */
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
     * @throws IllegalStateException if the level is neither loaded nor loading
     */
    Actor spawn(ActorSpec spec, Consumer<Actor> setUp);
}
