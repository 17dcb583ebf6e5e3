package dev.detent.physics.step;

import dev.detent.physics.validation.SavedValues;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.StateVisitor;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Turns the force and torque on one body into an impulse before each step. A force acts for a whole frame, so the part
 * of the frame that no step has covered yet is owed to the next step.
 */
final class AppliedForce {
    private final StepState state;
    private final SimulatedBody body;

    // Doubles, so that a steady force rounds to the same impulse at any frame rate.
    private final Vector3d force = new Vector3d();
    private final Vector3d torque = new Vector3d();
    private final Vector3d owedImpulse = new Vector3d();
    private final Vector3d owedAngularImpulse = new Vector3d();

    private final transient Vector3f linear = new Vector3f();
    private final transient Vector3f angular = new Vector3f();

    AppliedForce(StepState state, SimulatedBody body) {
        this.state = state;
        this.body = body;
    }

    /** Sets what acts through the coming frame. */
    void set(Vector3fc newForce, Vector3fc newTorque) {
        force.set(newForce);
        torque.set(newTorque);
    }

    void beforeStep() {
        StepClock clock = state.clock;
        actFor(clock.stepSeconds() - (state.stepInFrame() == 0 ? clock.carriedSeconds() : 0));
        if (isOwed()) {
            state.simulation().applyImpulse(body.id, linear.set(owedImpulse), angular.set(owedAngularImpulse));
            owedImpulse.zero();
            owedAngularImpulse.zero();
        }
    }

    /** Ends a frame, which may have had no step, and returns whether this can be dropped. */
    boolean endFrame() {
        StepClock clock = state.clock;
        actFor(clock.leftoverSeconds() - (clock.steps() == 0 ? clock.carriedSeconds() : 0));
        boolean acted = force.lengthSquared() > 0 || torque.lengthSquared() > 0;
        force.zero();
        torque.zero();
        // It stays for a frame after it has acted, so that a steady force does not allocate in every frame.
        return !acted && !isOwed();
    }

    void visitState(StateVisitor visitor) {
        for (int axis = 0; axis < 3; axis++) {
            visitor.number("owedImpulse", owedImpulse.get(axis));
            visitor.number("owedAngularImpulse", owedAngularImpulse.get(axis));
        }
    }

    /** Between frames, only what is owed is left. */
    void save(SaveWriter out) {
        out.object("body", body);
        for (int axis = 0; axis < 3; axis++) {
            out.number("impulse" + "XYZ".charAt(axis), owedImpulse.get(axis));
            out.number("angularImpulse" + "XYZ".charAt(axis), owedAngularImpulse.get(axis));
        }
    }

    AppliedForce load(SaveReader in) {
        double linearLimit = SavedValues.LIMIT * (double) body.spec.mass();
        double radius = body.spec.shape().boundingRadius();
        double angularLimit = linearLimit * radius * radius;
        for (int axis = 0; axis < 3; axis++) {
            owedImpulse.setComponent(axis, clamp(in.finiteDouble("impulse" + "XYZ".charAt(axis)), linearLimit));
            owedAngularImpulse.setComponent(
                    axis, clamp(in.finiteDouble("angularImpulse" + "XYZ".charAt(axis)), angularLimit));
        }
        return this;
    }

    private static double clamp(double value, double limit) {
        return Math.max(-limit, Math.min(value, limit));
    }

    private void actFor(double seconds) {
        owedImpulse.fma(seconds, force);
        owedAngularImpulse.fma(seconds, torque);
    }

    private boolean isOwed() {
        return owedImpulse.lengthSquared() > 0 || owedAngularImpulse.lengthSquared() > 0;
    }
}
