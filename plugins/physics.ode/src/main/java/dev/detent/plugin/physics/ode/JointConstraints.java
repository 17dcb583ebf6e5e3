package dev.detent.plugin.physics.ode;

import dev.detent.physics.JointSpec;
import dev.detent.plugin.physics.ode.OdeJoint.AnchorFrame;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.ode4j.ode.DBody;
import org.ode4j.ode.DHingeJoint;
import org.ode4j.ode.DJoint;
import org.ode4j.ode.OdeHelper;

/**
 * Adds ODE's constraints for one joint and one step. Since none outlives its step, nothing needs updating when a body
 * sleeps, is teleported or gets another centre of mass.
 */
final class JointConstraints {
    private final OdeJoint joint;
    private final VelocityConstraints constraints;
    private final DBody first;
    private final DBody second;
    private final List<DJoint.DJointFeedback> feedback = new ArrayList<>(0);

    JointConstraints(OdeJoint joint, VelocityConstraints constraints, OdeSolver solver) {
        this.joint = joint;
        this.constraints = constraints;
        first = solver.copyOf(joint.first.body());
        second = solver.copyOf(joint.second.body());
    }

    /** This moves ODE's copies of the two bodies, so call it before the solver loads their poses. */
    void add() {
        // ODE takes the pose in which a joint is made as its zero, so both ends are first brought to the origin.
        bringToOrigin(joint.first, first);
        bringToOrigin(joint.second, second);
        constraints.feedback = joint.spec.isBreakable() ? feedback : null;
        switch (joint.spec.kind()) {
            case FIXED -> addFixed();
            case HINGE -> addHinge();
            case BALL -> addBall();
            case SLIDER -> addSlider();
            case DISTANCE -> addDistance();
        }
        constraints.feedback = null;
    }

    /** Adds up the forces of a breakable joint. Call it after the solver has run, and before the bodies move. */
    void measureLoad() {
        if (joint.spec.isBreakable()) {
            Vector3d part = new Vector3d();
            joint.force.zero();
            joint.torque.zero();
            for (DJoint.DJointFeedback forces : feedback) {
                // ode4j 0.5.3 leaves the first body's values in the fields for the second.
                joint.force.add(OdeSolver.read(forces.f2, part));
                joint.torque.add(OdeSolver.read(forces.t2, part));
            }
            // ODE gives the torque about the centre of mass.
            joint.torque.add(
                    joint.first.body().centreOfMass().sub(joint.first.anchor()).cross(joint.force));
        }
    }

    /** ODE's own fixed and slider joints act at one body's centre, which may be a long lever away from the other. */
    private void addFixed() {
        pinAnchors();
        lockRotation();
    }

    private void pinAnchors() {
        attached(OdeHelper.createBallJoint(constraints.world, constraints.group))
                .setAnchor(0, 0, 0);
    }

    private void addHinge() {
        DHingeJoint hinge = attached(OdeHelper.createHingeJoint(constraints.world, constraints.group));
        hinge.setAnchor(0, 0, 0);
        hinge.setAxis(1, 0, 0);
        Vector3d axis = joint.second.axis();
        double speed = joint.motorSpeed;
        if (joint.spec.isLimited()) {
            double angle = joint.measureAngle();
            double above = joint.upperStop() - angle;
            double below = angle - joint.lowerStop();
            limitAngle(axis, below, above);
            // The motor must not push against a limit: only a fully converged solver would hold a strong one there.
            speed = Math.max(-below / constraints.seconds, Math.min(above / constraints.seconds, speed));
        }
        if (joint.motorTorque > 0) {
            double target = speed;
            unmeasured(() -> constraints.addMotor(first, second, axis, target, joint.motorTorque));
        }
        if (joint.spec.hasSpring()) {
            double inverse = joint.first.body().inverseInertiaAbout(axis)
                    + joint.second.body().inverseInertiaAbout(axis);
            double angle = joint.spec.isLimited()
                    ? joint.measureAngle()
                    : StrictMath.IEEEremainder(joint.measureAngle(), 2 * Math.PI);
            constraints.addAngularSpring(
                    first, second, axis, SpringRow.of(joint.spec, angle, inverse, constraints.seconds));
        }
    }

    private void addBall() {
        pinAnchors();
        if (joint.spec.isLimited()) {
            Vector3d hinge = joint.swingAxis();
            double swing = joint.swingAngle();
            // A fast body can reach any side of the cone in one step, not only the nearest.
            limitAngle(hinge, swingGap(-swing), swingGap(swing));
            limitAngle(joint.first.axis().cross(hinge).normalize(), swingGap(0), swingGap(0));
        }
    }

    /**
     * The angle left to the cone. Past half a turn a body is inside the cone again, so a step must not get that far,
     * even by turning about both axes at once.
     */
    private double swingGap(double swing) {
        return Math.min(joint.spec.upperLimit() - swing, 0.6 * (Math.PI - swing));
    }

    private void addSlider() {
        lockRotation();
        Vector3d anchor = joint.first.anchor();
        Vector3d offset = new Vector3d(anchor).sub(joint.second.anchor());
        for (int axis = 1; axis < 3; axis++) {
            Vector3d across = new Vector3d().setComponent(axis, 1).rotate(joint.second.frame());
            double speed = -offset.dot(across) * constraints.recoveryRate;
            hold(anchor, across, speed);
        }
        Vector3d axis = joint.second.axis();
        double along = offset.dot(axis);
        double speed = joint.motorSpeed;
        if (joint.spec.isLimited()) {
            limitDistance(axis);
            double below = Math.max(0, along - joint.spec.lowerLimit());
            double above = Math.max(0, joint.spec.upperLimit() - along);
            speed = Math.max(-below / constraints.seconds, Math.min(above / constraints.seconds, speed));
        }
        if (joint.motorTorque > 0) {
            double target = speed;
            unmeasured(() ->
                    constraints.addLinearMotor(first, second, anchor, joint.second.frame(), target, joint.motorTorque));
        }
        addSpring(axis, along);
    }

    private void addDistance() {
        Vector3d line = joint.first.anchor().sub(joint.second.anchor());
        double length = line.length();
        Vector3d axis = line.lengthSquared() > 1e-12 ? line.normalize() : joint.second.axis();
        limitDistance(axis);
        addSpring(axis, length - joint.spec.restLength());
    }

    /** Adds a motor, which is no part of the joint's load. */
    private void unmeasured(Runnable addMotor) {
        int count = feedback.size();
        addMotor.run();
        feedback.subList(count, feedback.size()).clear();
    }

    private void addSpring(Vector3dc axis, double stretch) {
        if (joint.spec.hasSpring()) {
            Vector3d anchor = joint.first.anchor();
            double inverse = joint.first.body().inverseMassAt(anchor, axis)
                    + joint.second.body().inverseMassAt(anchor, axis);
            constraints.addLinearSpring(
                    first, second, anchor, axis, SpringRow.of(joint.spec, stretch, inverse, constraints.seconds));
        }
    }

    private void limitDistance(Vector3dc axis) {
        Vector3d anchor = joint.first.anchor();
        double offset = new Vector3d(anchor).sub(joint.second.anchor()).dot(axis);
        boolean isRope = joint.spec.kind() == JointSpec.Kind.DISTANCE && joint.spec.lowerLimit() == 0;
        double below = offset - joint.spec.lowerLimit();
        double above = joint.spec.upperLimit() - offset;
        if (!isRope) {
            push(anchor, axis, constraints.minSeparatingSpeed(below));
        }
        push(anchor, new Vector3d(axis).negate(), constraints.minSeparatingSpeed(above));
    }

    private void lockRotation() {
        Quaterniond turn = joint.first.frame().mul(joint.second.frame().conjugate());
        Vector3d back = new Vector3d(turn.x, turn.y, turn.z).mul(Math.copySign(2, -turn.w) * constraints.recoveryRate);
        for (int axis = 0; axis < 3; axis++) {
            constraints.addMotor(first, second, new Vector3d().setComponent(axis, 1), back.get(axis), Double.MAX_VALUE);
        }
    }

    /** Lets the first end turn relative to the second about an axis by no more than a given angle in each direction. */
    private void limitAngle(Vector3dc axis, double gapBelow, double gapAbove) {
        Vector3d lever = leverToCentreOfPercussion(axis);
        addAngularLimit(axis, gapAbove, lever);
        addAngularLimit(new Vector3d(axis).negate(), gapBelow, lever);
        if (lever != null) {
            holdAlong(new Vector3d(lever).normalize());
        }
    }

    /**
     * Repeats the anchor's constraint along a long arm. ODE's rows lie along the world's axes, where each mostly spins
     * the weight about itself, and the solver would need hundreds of iterations to stop it from flying outwards.
     */
    private void holdAlong(Vector3dc arm) {
        Vector3d anchor = joint.first.anchor();
        double speed = joint.second.anchor().sub(anchor).dot(arm) * constraints.jointRecoveryRate();
        hold(anchor, arm, speed);
    }

    private void addAngularLimit(Vector3dc axis, double gap, @Nullable Vector3dc lever) {
        double speed = gap > 0 ? gap / constraints.seconds : gap * constraints.jointRecoveryRate();
        if (lever == null) {
            constraints.addAngularLimit(first, second, axis, speed);
            return;
        }
        Vector3d anchor = joint.first.anchor();
        Vector3d back = new Vector3d(lever).cross(axis).normalize();
        // The anchors are being drawn together, which moves the lever's end without turning it.
        double correction = joint.second.anchor().sub(anchor).dot(back) * constraints.jointRecoveryRate();
        push(anchor.add(lever), back, correction - speed * lever.length());
    }

    /**
     * The vector from the anchor to the centre of percussion of the body with less inertia, or null unless its mass
     * hangs far out. A push there does not load the anchor. A torque would, and the solver would need hundreds of
     * iterations to settle it.
     */
    private @Nullable Vector3d leverToCentreOfPercussion(Vector3dc axis) {
        Vector3d lever = null;
        double least = Double.POSITIVE_INFINITY;
        for (AnchorFrame end : List.of(joint.first, joint.second)) {
            OdeBody body = end.body();
            if (body.isDynamic()) {
                Vector3d arm = body.centreOfMass().sub(end.anchor());
                arm.fma(-arm.dot(axis), axis);
                double inertia = body.inertiaAbout(axis);
                double offset = body.spec.mass() * arm.lengthSquared();
                if (inertia < least) {
                    least = inertia;
                    lever = offset > inertia ? arm.mul(1 + inertia / offset) : null;
                }
            }
        }
        return lever;
    }

    /** Makes the first body move along a direction at exactly a speed, relative to the second. */
    private void hold(Vector3dc point, Vector3dc direction, double speed) {
        push(point, direction, speed);
        push(point, new Vector3d(direction).negate(), -speed);
    }

    private void push(Vector3dc point, Vector3dc direction, double minSpeed) {
        constraints.add(VelocityConstraints.push(point, direction, minSpeed), first, second);
    }

    private <T extends DJoint> T attached(T joint) {
        return constraints.attach(joint, first, second);
    }

    private static void bringToOrigin(AnchorFrame end, DBody copy) {
        Quaterniond rotation = new Quaterniond(end.rotation()).conjugate();
        OdeSolver.setPose(
                copy,
                new Vector3d(end.body().localCentreOfMass).sub(end.position()).rotate(rotation),
                rotation);
    }
}
