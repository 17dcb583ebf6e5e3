package dev.detent.physics.body;

import dev.detent.physics.BodySpec;
import dev.detent.physics.step.Stepper;
import dev.detent.physics.step.Track;
import dev.detent.plugin.Data;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A body's velocities as gameplay sees them, with the changes that wait for the next step. */
final class Momentum {
    private final Vector3f velocity = new Vector3f();
    private final Vector3f angularVelocity = new Vector3f();
    private boolean velocitySet;
    private boolean angularVelocitySet;
    private @Nullable Pushes impulses;
    private @Nullable Pushes forces;

    Vector3fc velocity() {
        return velocity;
    }

    Vector3fc angularVelocity() {
        return angularVelocity;
    }

    void setVelocity(Vector3fc value) {
        velocity.set(value);
        velocitySet = true;
    }

    void setAngularVelocity(Vector3fc value) {
        angularVelocity.set(value);
        angularVelocitySet = true;
    }

    Pushes impulses() {
        if (impulses == null) {
            impulses = new Pushes(Pushes.Kind.IMPULSE);
        }
        return impulses;
    }

    /** While they do not act, forces are checked and then forgotten, so that a pause piles none up. */
    Pushes forces(boolean acting) {
        if (!acting) {
            return new Pushes(Pushes.Kind.FORCE);
        }
        if (forces == null) {
            forces = new Pushes(Pushes.Kind.FORCE);
        }
        return forces;
    }

    /** Takes a step's result, except where gameplay has set a velocity since that step was launched. */
    void follow(Track track) {
        if (!velocitySet) {
            velocity.set(track.velocity);
        }
        if (!angularVelocitySet) {
            angularVelocity.set(track.angularVelocity);
        }
    }

    /** Has the next flush send both velocities, for a body that has just joined the simulation. */
    void resend() {
        velocitySet = true;
        angularVelocitySet = true;
    }

    void flush(Stepper stepper, Track track, BodySpec spec) {
        if (velocitySet) {
            stepper.setVelocity(track, velocity);
        }
        if (angularVelocitySet) {
            stepper.setAngularVelocity(track, angularVelocity);
        }
        velocitySet = false;
        angularVelocitySet = false;
        if (impulses != null && impulses.sum(spec)) {
            stepper.applyImpulse(track, impulses.linearSum, impulses.angularSum);
            impulses.clear();
        }
        if (forces != null && forces.sum(spec)) {
            stepper.applyForce(track, forces.linearSum, forces.angularSum);
            forces.clear();
        }
    }

    Data.ObjectBuilder save(BodySpec spec) {
        Data.ObjectBuilder state =
                Data.object().put("velocity", numbers(velocity)).put("angularVelocity", numbers(angularVelocity));
        if (impulses != null && impulses.sum(spec)) {
            state.put("impulse", numbers(impulses.linearSum)).put("angularImpulse", numbers(impulses.angularSum));
        }
        if (forces != null && forces.sum(spec)) {
            state.put("force", numbers(forces.linearSum)).put("torque", numbers(forces.angularSum));
        }
        return state;
    }

    private static Data numbers(Vector3fc vector) {
        return Data.numbers(vector.x(), vector.y(), vector.z());
    }
}
