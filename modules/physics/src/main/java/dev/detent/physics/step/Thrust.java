package dev.detent.physics.step;

import dev.detent.physics.BodyId;
import dev.detent.physics.Simulation;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The force and torque on one body. Each step gets their integral over the time that it covers, as one impulse; the
 * share of a frame that no step has covered yet is carried over.
 */
final class Thrust implements Driver {
    private final Simulation simulation;
    private final BodyId body;
    private final Channel linear = new Channel();
    private final Channel angular = new Channel();

    Thrust(Simulation simulation, BodyId body) {
        this.simulation = simulation;
        this.body = body;
    }

    /** Sets what acts through the coming frame. */
    void set(Vector3fc force, Vector3fc torque) {
        linear.rate.set(force);
        angular.rate.set(torque);
    }

    @Override
    public void beforeStep(StepClock clock, int step) {
        double seconds = clock.stepSeconds() - (step == 0 ? clock.carriedSeconds() : 0);
        linear.add(seconds);
        angular.add(seconds);
        if (isOwed()) {
            simulation.applyImpulse(body, linear.take(), angular.take());
        }
    }

    @Override
    public boolean endFrame(StepClock clock) {
        double seconds = clock.leftSeconds() - (clock.steps() == 0 ? clock.carriedSeconds() : 0);
        linear.add(seconds);
        angular.add(seconds);
        boolean acted = linear.rate.lengthSquared() > 0 || angular.rate.lengthSquared() > 0;
        linear.rate.zero();
        angular.rate.zero();
        // Staying on for a frame spares a steady force a new driver in each.
        return acted || isOwed();
    }

    private boolean isOwed() {
        return linear.owed.lengthSquared() > 0 || angular.owed.lengthSquared() > 0;
    }

    /** Sums in doubles, so that a steady force rounds to the same impulse however the frames fall. */
    private static final class Channel {
        final Vector3d rate = new Vector3d();
        final Vector3d owed = new Vector3d();
        private final Vector3f impulse = new Vector3f();

        void add(double seconds) {
            owed.fma(seconds, rate);
        }

        Vector3fc take() {
            impulse.set(owed);
            owed.zero();
            return impulse;
        }
    }
}
