package dev.detent.physics.step;

import dev.detent.world.Actor;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A position and a rotation, changed in place. */
public final class Pose {
    public final Vector3f position = new Vector3f();
    public final Quaternionf rotation = new Quaternionf();

    /** Copies another pose. */
    public Pose set(Pose other) {
        return set(other.position, other.rotation);
    }

    /** Copies a position and a rotation. */
    public Pose set(Vector3fc newPosition, Quaternionfc newRotation) {
        position.set(newPosition);
        rotation.set(newRotation);
        return this;
    }

    /** Copies an actor's simulated pose. */
    public Pose set(Actor actor) {
        actor.position(position);
        actor.rotation(rotation);
        return this;
    }
}
