package dev.detent.plugin.physics.ode;

import dev.detent.physics.JointSpec;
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
 * Makes ODE's joints for one link and one step. Since none outlives its step, nothing has to be mended when a body
 * sleeps, is teleported or gets another centre of mass.
 */
final class JointConstraints {
    private final OdeJoint joint;
    private final VelocityConstraints constraints;
    private final DBody first;
    private final DBody second;

    JointConstraints(OdeJoint joint, VelocityConstraints constraints, SolverBodies solverBodies) {
        this.joint = joint;
        this.constraints = constraints;
        first = solverBodies.of(joint.first.body());
        second = solverBodies.of(joint.second.body());
    }

    /** Leaves the two proxies out of place. */
    void add() {
        // ODE takes the pose in which a joint is made as its zero, so both ends are first brought to the origin.
        bringToOrigin(joint.first, first);
        bringToOrigin(joint.second, second);
        switch (joint.spec.kind()) {
            case FIXED -> addFixed();
            case HINGE -> addHinge();
            case BALL -> addBall();
            case SLIDER -> addSlider();
            case DISTANCE -> addDistance();
        }
    }

    /** ODE's own fixed and slider joints act at one body's centre, which may be a long lever away from the other. */
    private void addFixed() {
        attached(OdeHelper.createBallJoint(constraints.world, constraints.group))
                .setAnchor(0, 0, 0);
        lockRotation();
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
            // A strong motor that pushed at a stop would be matched only by a solver that converges fully.
            speed = Math.max(-below / constraints.seconds, Math.min(above / constraints.seconds, speed));
        }
        if (joint.motorTorque > 0) {
            constraints.addMotor(first, second, axis, speed, joint.motorTorque);
        }
    }

    private void addBall() {
        attached(OdeHelper.createBallJoint(constraints.world, constraints.group))
                .setAnchor(0, 0, 0);
        if (joint.spec.isLimited()) {
            Vector3d hinge = joint.swingAxis();
            double swing = joint.swingAngle();
            // A fast body can reach any side of the cone in one step, not only the nearest.
            limitAngle(hinge, swingGap(-swing), swingGap(swing));
            limitAngle(joint.first.axis().cross(hinge).normalize(), swingGap(0), swingGap(0));
        }
    }

    /** Past half a turn a body is inside the cone again, so a step may not get there, even about both axes at once. */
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
            constraints.add(VelocityConstraints.push(anchor, across, speed), first, second);
            constraints.add(VelocityConstraints.push(anchor, new Vector3d(across).negate(), -speed), first, second);
        }
        if (joint.spec.isLimited()) {
            limitDistance(joint.second.axis());
        }
    }

    private void addDistance() {
        Vector3d line = joint.first.anchor().sub(joint.second.anchor());
        limitDistance(line.lengthSquared() > 1e-12 ? line.normalize() : joint.second.axis());
    }

    private void limitDistance(Vector3dc axis) {
        Vector3d anchor = joint.first.anchor();
        double offset = new Vector3d(anchor).sub(joint.second.anchor()).dot(axis);
        boolean isRope = joint.spec.kind() == JointSpec.Kind.DISTANCE && joint.spec.lowerLimit() == 0;
        double below = offset - joint.spec.lowerLimit();
        double above = joint.spec.upperLimit() - offset;
        if (!isRope) {
            constraints.add(
                    VelocityConstraints.push(anchor, axis, constraints.minSeparatingSpeed(below)), first, second);
        }
        constraints.add(
                VelocityConstraints.push(anchor, new Vector3d(axis).negate(), constraints.minSeparatingSpeed(above)),
                first,
                second);
    }

    private void lockRotation() {
        Quaterniond turn = joint.first.frame().mul(joint.second.frame().conjugate());
        Vector3d back = new Vector3d(turn.x, turn.y, turn.z).mul(Math.copySign(2, -turn.w) * constraints.recoveryRate);
        for (int axis = 0; axis < 3; axis++) {
            constraints.addMotor(first, second, new Vector3d().setComponent(axis, 1), back.get(axis), Double.MAX_VALUE);
        }
    }

    /** Lets the first end turn against the second by no more than a gap either way about an axis. */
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
     * the weight about itself, and the solver would need hundreds of passes to stop it from flying outwards.
     */
    private void holdAlong(Vector3dc arm) {
        Vector3d anchor = joint.first.anchor();
        double speed = joint.second.anchor().sub(anchor).dot(arm) * constraints.jointRecoveryRate();
        constraints.add(VelocityConstraints.push(anchor, arm, speed), first, second);
        constraints.add(VelocityConstraints.push(anchor, new Vector3d(arm).negate(), -speed), first, second);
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
        double mending = joint.second.anchor().sub(anchor).dot(back) * constraints.jointRecoveryRate();
        constraints.add(
                VelocityConstraints.push(anchor.add(lever), back, mending - speed * lever.length()), first, second);
    }

    /**
     * The way from the anchor to the centre of percussion of the end with less inertia, if its mass hangs far out.
     * A push there does not load the anchor. A torque would, and the solver would need hundreds of passes to settle it.
     */
    private @Nullable Vector3d leverToCentreOfPercussion(Vector3dc axis) {
        Vector3d lever = null;
        double least = Double.POSITIVE_INFINITY;
        for (OdeJoint.AnchorFrame end : List.of(joint.first, joint.second)) {
            OdeBody body = end.body();
            if (body.isDynamic()) {
                Vector3d arm = body.centreOfMass().sub(end.anchor());
                arm.fma(-arm.dot(axis), axis);
                double own = body.inertiaAbout(axis);
                double offset = body.spec.mass() * arm.lengthSquared();
                if (own < least) {
                    least = own;
                    lever = offset > own ? arm.mul(1 + own / offset) : null;
                }
            }
        }
        return lever;
    }

    private <T extends DJoint> T attached(T joint) {
        joint.attach(first, second);
        return joint;
    }

    private static void bringToOrigin(OdeJoint.AnchorFrame end, DBody proxy) {
        Quaterniond rotation = new Quaterniond(end.rotation()).conjugate();
        SolverBodies.setPose(
                proxy,
                new Vector3d(end.body().localCentreOfMass).sub(end.position()).rotate(rotation),
                rotation);
    }
}
