package dev.detent.physics.step;

import dev.detent.world.Actor;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A position and a rotation, changed in place. */
public final class BodyPose {
    public final Vector3f position = new Vector3f();
    public final Quaternionf rotation = new Quaternionf();

    /** Copies another pose. */
    public BodyPose set(BodyPose other) {
        return set(other.position, other.rotation);
    }

    /** Copies a position and a rotation. */
    public BodyPose set(Vector3fc newPosition, Quaternionfc newRotation) {
        position.set(newPosition);
        rotation.set(newRotation);
        return this;
    }

    /** Whether it has the very same numbers as another. */
    public boolean isSame(BodyPose other) {
        return position.equals(other.position, 0) && rotation.equals(other.rotation, 0);
    }

    /** Turns from a pose in another's space into one in the world. */
    public BodyPose toWorld(BodyPose parent) {
        position.rotate(parent.rotation).add(parent.position);
        rotation.premul(parent.rotation).normalize();
        return this;
    }

    /** Undoes {@link #toWorld}. */
    public BodyPose toLocal(BodyPose parent) {
        Quaternionf back = parent.rotation.conjugate(new Quaternionf());
        position.sub(parent.position).rotate(back);
        rotation.premul(back).normalize();
        return this;
    }

    /** Fills the velocities that lead to another pose in some time. */
    void velocitiesTo(BodyPose to, float seconds, Vector3f velocity, Vector3f angularVelocity) {
        to.position.sub(position, velocity).div(seconds);
        Quaternionf turn = rotation.conjugate(new Quaternionf()).premul(to.rotation);
        float sine = angularVelocity.set(turn.x, turn.y, turn.z).length();
        if (sine > 0) {
            float angle = 2 * (float) StrictMath.atan2(sine, Math.abs(turn.w));
            angularVelocity.mul(Math.copySign(angle, turn.w) / sine / seconds);
        }
    }

    /** Copies an actor's simulated pose. */
    public BodyPose set(Actor actor) {
        actor.position(position);
        actor.rotation(rotation);
        return this;
    }
}
