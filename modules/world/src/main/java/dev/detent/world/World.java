package dev.detent.world;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.util.List;
import java.util.Optional;

/** All the actors of one engine, published as a service. Only the SDK implements it. For the game thread. */
public interface World {
    /** The living actor with a name. */
    Optional<Actor> findActor(String name);

    /**
     * Like {@link #findActor}, for an actor that must be there.
     *
     * @throws InputException if there is none; the message suggests the most similar name
     */
    default Actor actor(String name) {
        return ActorReferences.find(Data.of(name), this);
    }

    /** A snapshot of the living actors, oldest first. */
    List<Actor> actors();

    /** A snapshot of the living actors' components that are instances of {@code type}, oldest actor first. */
    <T> List<T> components(Class<T> type);

    /** Spawns into the main level; see {@link Level#spawn(ActorSpec)}. */
    default Actor spawn(ActorSpec spec) {
        return mainLevel().spawn(spec);
    }

    /**
     * A template of the scene.
     *
     * @throws InputException if there is none with that name
     */
    ActorSpec template(String name);

    /** The level named "main", which holds the scene's top-level actors. */
    Level mainLevel();

    /**
     * A level of the scene, loaded or not.
     *
     * @throws InputException if there is none with that name
     */
    Level level(String name);
}
