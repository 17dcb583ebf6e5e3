package dev.detent.physics.step;

import dev.detent.physics.BodyId;
import dev.detent.physics.HandleTable;
import dev.detent.physics.StepReport;
import dev.detent.physics.step.TouchTracker.TouchSource;
import dev.detent.physics.step.TouchTracker.TrackedTouch;
import dev.detent.physics.validation.BodyErrors;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Checks what the backend reports during a step, and records it in the motion table and the touch tracker. */
public final class StepRecorder implements StepReport {
    private final HandleTable<SimulatedBody> bodies;
    private final BodyMotionTable motion;
    private final TouchTracker touches;
    private final Consumer<String> warnings;
    private final Set<String> warnedOverflows = new HashSet<>();
    private final Vector3f firstVelocity = new Vector3f();
    private final Vector3f secondVelocity = new Vector3f();

    StepRecorder(StepState state, Consumer<String> warnings) {
        bodies = state.bodies;
        motion = state.motion;
        touches = state.touches;
        this.warnings = warnings;
    }

    @Override
    public void moved(BodyId id, Vector3fc position, Quaternionfc rotation, Vector3fc velocity, Vector3fc angular) {
        // This only checks the id. Reading a field of the body would cost a cache miss.
        bodies.get(id);
        if (!(position.isFinite() && rotation.isFinite() && velocity.isFinite() && angular.isFinite())) {
            throw new IllegalStateException("The physics backend gave " + BodyErrors.describe(bodies.get(id).name)
                    + " a state that is not finite.");
        }
        motion.move(id.index(), position, rotation, velocity, angular);
    }

    @Override
    public void contactBegan(BodyId first, BodyId second, Vector3fc point, Vector3fc normal) {
        beginBackendTouch(bodies.get(first), bodies.get(second), point, normal);
    }

    @Override
    public void triggerEntered(BodyId triggerId, BodyId visitorId) {
        SimulatedBody trigger = bodies.get(triggerId);
        SimulatedBody visitor = bodies.get(visitorId);
        Vector3fc point = motion.pose(visitor, new BodyPose()).position;
        Vector3fc normal = TouchTracker.triggerNormal(motion.pose(trigger, new BodyPose()).position, point);
        beginBackendTouch(visitor, trigger, point, normal);
    }

    @Override
    public void separated(BodyId first, BodyId second) {
        touches.end(bodies.get(first), bodies.get(second), TouchSource.BACKEND);
    }

    @Override
    public void overflowed(String message) {
        if (warnedOverflows.add(message)) {
            warnings.accept(message);
        }
    }

    /** Records a touch, given the velocity with which its first body arrives at the point. */
    public void beginTouch(
            SimulatedBody first,
            SimulatedBody second,
            Vector3fc point,
            Vector3fc towardsFirst,
            Vector3fc velocity,
            TouchSource source) {
        float closing =
                motion.velocityAt(second, point, secondVelocity).sub(velocity).dot(towardsFirst);
        touches.begin(new TrackedTouch(first, second, point, towardsFirst, closing), source);
    }

    /** A backend reports touches before moves, so the table still has the velocities from before the impact. */
    private void beginBackendTouch(SimulatedBody first, SimulatedBody second, Vector3fc point, Vector3fc towardsFirst) {
        Vector3fc velocity = motion.velocityAt(first, point, firstVelocity);
        beginTouch(first, second, point, towardsFirst, velocity, TouchSource.BACKEND);
    }
}
