package dev.detent.physics.body;

import dev.detent.physics.BodySpec;
import dev.detent.physics.step.Readings;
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

    /** Whether the vector above stands in for the simulation's reading, as it does until it is handed over. */
    private boolean velocitySet;

    private boolean angularVelocitySet;
    private @Nullable Source source;
    private @Nullable Pushes impulses;
    private @Nullable Pushes forces;

    private record Source(Readings readings, Track track) {}

    Vector3f velocity(Vector3f dest) {
        return velocitySet || source == null
                ? dest.set(velocity)
                : source.readings().velocity(source.track(), dest);
    }

    Vector3f angularVelocity(Vector3f dest) {
        return angularVelocitySet || source == null
                ? dest.set(angularVelocity)
                : source.readings().angularVelocity(source.track(), dest);
    }

    boolean hasStopped() {
        return source != null && source.readings().hasStopped(source.track());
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

    /** While they do not act, forces are checked and then forgotten, so that a hidden level piles none up. */
    Pushes forces(boolean acting) {
        if (!acting) {
            return new Pushes(Pushes.Kind.FORCE);
        }
        if (forces == null) {
            forces = new Pushes(Pushes.Kind.FORCE);
        }
        return forces;
    }

    /** Lets the forces so far wait through a pause. */
    void keepForces() {
        if (forces != null) {
            forces.keep();
        }
    }

    /** Forgets the forces that were given in a pause. */
    void dropUnkeptForces() {
        if (forces != null) {
            forces.dropUnkept();
        }
    }

    /** Its body has joined the simulation. A dynamic one's velocities go there with the next flush. */
    void arrive(Readings readings, Track track, boolean dynamic) {
        source = new Source(readings, track);
        velocitySet = dynamic;
        angularVelocitySet = dynamic;
    }

    /** Keeps the velocities of a body that is about to leave the simulation. */
    void leave() {
        velocity(velocity);
        angularVelocity(angularVelocity);
        source = null;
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

    private static Data numbers(Vector3fc vector) {
        return Data.numbers(vector.x(), vector.y(), vector.z());
    }
}
