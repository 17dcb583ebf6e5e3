package dev.detent.animation;

import dev.detent.plugin.InputException;
import dev.detent.world.Actor;
import dev.detent.world.ComponentSpec;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/**
 * The service that animates actors which are built in code, and attaches actors to bones. Only the SDK implements it.
 * For the game thread.
 */
public interface Animations {
    /**
     * An {@code animation} component, for an actor that has a {@code mesh} with a file. Any number of actors can use
     * the result. Its names are checked when the first of them is created.
     *
     * @throws InputException if a value is out of range
     */
    ComponentSpec animation(AnimationSpec spec);

    /**
     * A {@code socket} component, for a child actor that is built in code. That actor's own position and rotation
     * become its offset from the node.
     */
    ComponentSpec socket(String node);

    /**
     * Makes an actor a child of another, and gives it a socket in place of any that it has.
     *
     * @param position the offset from the node, along the node's axes
     * @throws InputException if the parent has no model, or that has no such node; nothing changes then
     */
    void attach(Actor child, Actor parent, String node, Vector3fc position, Quaternionfc rotation);

    /** Removes an actor's socket, and takes it from its parent. It stays where it is in the world. */
    void detach(Actor child);
}
