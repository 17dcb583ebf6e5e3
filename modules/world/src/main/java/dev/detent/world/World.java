package dev.detent.world;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.tick.TickAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.joml.Vector3fc;

/**
 * All the actors of one engine, published as a service. Only the SDK implements it. For the game thread, except where a
 * method says otherwise.
 */
public interface World {
    /** The living actor with a name. */
    Optional<Actor> findActor(String name);

    /** The living actor with an {@link Actor#id}. */
    Optional<Actor> findActor(long id);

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

    /**
     * Shows an action all the components that are instances of {@code type}, a few hundred at a time, with their
     * actors' poses in arrays. That is the fastest way to move many actors. Components of one class come together,
     * oldest actor first. Those in hidden levels are left out, and so are those that the action itself adds.
     */
    <T> void forEachChunk(Class<T> type, Consumer<ComponentChunk<T>> action);

    /**
     * The living actors of visible levels whose positions are within a distance of a point, nearest first. Of two at
     * the same distance, the older comes first. A parallel function may call this if it {@link TickAccess#readsPoses}.
     *
     * @param dest the list to empty, fill and return
     * @throws IllegalArgumentException if the point is not finite, or the radius is negative or not a number
     */
    List<Actor> actorsNear(Vector3fc point, float radius, List<Actor> dest);

    /** Like {@link #actorsNear(Vector3fc, float, List)}, in a new list. */
    default List<Actor> actorsNear(Vector3fc point, float radius) {
        return actorsNear(point, radius, new ArrayList<>());
    }

    /**
     * The components of the {@link #actorsNear} a point that are instances of {@code type}. A parallel function must
     * also declare that it {@link TickAccess#reads} that type.
     *
     * @param dest the list to empty, fill and return
     */
    <T> List<T> componentsNear(Class<T> type, Vector3fc point, float radius, List<T> dest);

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
