package dev.detent.physics.body;

import dev.detent.physics.BodySpec;
import dev.detent.physics.step.Progress;
import dev.detent.physics.step.Stepper;
import dev.detent.physics.step.Track;
import dev.detent.plugin.Data;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A body's velocities as gameplay sees them, with the changes that wait for the next step. */
final class Momentum {
    // Plain numbers, because every frame writes them for every body that moves, with cold caches.
    private float velocityX;
    private float velocityY;
    private float velocityZ;
    private float spinX;
    private float spinY;
    private float spinZ;

    private boolean velocitySet;
    private boolean angularVelocitySet;
    private @Nullable Pushes impulses;
    private @Nullable Pushes forces;

    Vector3f velocity(Vector3f dest) {
        return dest.set(velocityX, velocityY, velocityZ);
    }

    Vector3f angularVelocity(Vector3f dest) {
        return dest.set(spinX, spinY, spinZ);
    }

    void setVelocity(Vector3fc value) {
        keepVelocity(value);
        velocitySet = true;
    }

    void setAngularVelocity(Vector3fc value) {
        keepSpin(value);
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
    void follow(Progress progress) {
        if (!velocitySet) {
            keepVelocity(progress.velocity);
        }
        if (!angularVelocitySet) {
            keepSpin(progress.angularVelocity);
        }
    }

    /** Has the next flush send both velocities, for a body that has just joined the simulation. */
    void resend() {
        velocitySet = true;
        angularVelocitySet = true;
    }

    void flush(Stepper stepper, Track track, BodySpec spec) {
        if (velocitySet) {
            stepper.setVelocity(track, velocity(new Vector3f()));
        }
        if (angularVelocitySet) {
            stepper.setAngularVelocity(track, angularVelocity(new Vector3f()));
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
        Data.ObjectBuilder state = Data.object()
                .put("velocity", numbers(velocity(new Vector3f())))
                .put("angularVelocity", numbers(angularVelocity(new Vector3f())));
        if (impulses != null && impulses.sum(spec)) {
            state.put("impulse", numbers(impulses.linearSum)).put("angularImpulse", numbers(impulses.angularSum));
        }
        if (forces != null && forces.sum(spec)) {
            state.put("force", numbers(forces.linearSum)).put("torque", numbers(forces.angularSum));
        }
        return state;
    }

    private void keepVelocity(Vector3fc value) {
        velocityX = value.x();
        velocityY = value.y();
        velocityZ = value.z();
    }

    private void keepSpin(Vector3fc value) {
        spinX = value.x();
        spinY = value.y();
        spinZ = value.z();
    }

    private static Data numbers(Vector3fc vector) {
        return Data.numbers(vector.x(), vector.y(), vector.z());
    }
}
