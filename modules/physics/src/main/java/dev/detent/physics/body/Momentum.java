package dev.detent.physics.body;

import dev.detent.physics.BodySpec;
import dev.detent.physics.limits.Range;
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
    private @Nullable Pushes pushes;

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

    void push(Vector3fc impulse) {
        pushes().linear.add(impulse);
    }

    void twist(Vector3fc impulse) {
        pushes().angular.add(impulse);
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
        if (pushes != null && pushes.sum(spec)) {
            stepper.applyImpulse(track, pushes.linearSum, pushes.angularSum);
            pushes.linear.clear();
            pushes.angular.clear();
        }
    }

    Data save(BodySpec spec) {
        Data.ObjectBuilder state =
                Data.object().put("velocity", numbers(velocity)).put("angularVelocity", numbers(angularVelocity));
        if (pushes != null && pushes.sum(spec)) {
            state.put("impulse", numbers(pushes.linearSum)).put("angularImpulse", numbers(pushes.angularSum));
        }
        return state.build();
    }

    /** The impulse that gives the highest velocity. */
    static float largestImpulse(BodySpec spec) {
        return spec.mass() * (float) Range.VELOCITY.max();
    }

    /** The angular impulse that would give the highest angular velocity if all the mass lay at the rim. */
    static float largestAngularImpulse(BodySpec spec) {
        float radius = spec.shape().boundingRadius();
        return spec.mass() * radius * radius * (float) Range.ANGULAR_VELOCITY.max();
    }

    private Pushes pushes() {
        if (pushes == null) {
            pushes = new Pushes();
        }
        return pushes;
    }

    private static Data numbers(Vector3fc vector) {
        return Data.numbers(vector.x(), vector.y(), vector.z());
    }

    private static final class Pushes {
        final Impulses linear = new Impulses();
        final Impulses angular = new Impulses();
        final Vector3f linearSum = new Vector3f();
        final Vector3f angularSum = new Vector3f();

        /** Fills the sums, and says whether anything waits. */
        boolean sum(BodySpec spec) {
            linear.sum(largestImpulse(spec), linearSum);
            angular.sum(largestAngularImpulse(spec), angularSum);
            return !(linear.isEmpty() && angular.isEmpty());
        }
    }
}
