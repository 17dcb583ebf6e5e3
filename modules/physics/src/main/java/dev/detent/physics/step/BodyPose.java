package dev.detent.physics.step;

import dev.detent.physics.validation.SavedValues;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.world.Actor;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A mutable position and rotation, without a scale. */
public final class BodyPose {
    public final Vector3f position = new Vector3f();
    public final Quaternionf rotation = new Quaternionf();

    public BodyPose set(BodyPose other) {
        position.set(other.position);
        rotation.set(other.rotation);
        return this;
    }

    /** Whether it has exactly the same numbers as another. */
    public boolean isSame(BodyPose other) {
        return position.equals(other.position, 0) && rotation.equals(other.rotation, 0);
    }

    /** Converts it from a parent's space to world space. */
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

    /** Fills in the velocities that lead from this pose to another in the given time. */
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

    public void visitState(String name, StateVisitor visitor) {
        visitor.enter(name);
        visitor.vector("position", position.x, position.y, position.z);
        visitor.quaternion("rotation", rotation.x, rotation.y, rotation.z, rotation.w);
        visitor.leave();
    }

    public void save(SaveWriter out, String name) {
        out.section(name, pose -> {
            SavedValues.write(pose, "position", position);
            SavedValues.write(pose, "rotation", rotation);
        });
    }

    public BodyPose load(SaveReader in, String name) {
        SaveReader pose = in.section(name);
        position.set(SavedValues.vector(pose, "position"));
        rotation.set(SavedValues.rotation(pose, "rotation"));
        return this;
    }
}
