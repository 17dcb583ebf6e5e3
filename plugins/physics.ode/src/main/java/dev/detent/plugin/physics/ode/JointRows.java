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
final class JointRows {
    private final Link link;
    private final Rows rows;
    private final DBody first;
    private final DBody second;

    JointRows(Link link, Rows rows, Proxies proxies) {
        this.link = link;
        this.rows = rows;
        first = proxies.of(link.first.body());
        second = proxies.of(link.second.body());
    }

    /** Leaves the two proxies out of place. */
    void add() {
        // ODE takes the pose in which a joint is made as its zero, so both ends are first brought to the origin.
        bringToOrigin(link.first, first);
        bringToOrigin(link.second, second);
        switch (link.spec.kind()) {
            case FIXED -> addFixed();
            case HINGE -> addHinge();
            case BALL -> addBall();
            case SLIDER -> addSlider();
            case DISTANCE -> addDistance();
        }
    }

    /** ODE's own fixed and slider joints act at one body's centre, which may be a long lever away from the other. */
    private void addFixed() {
        attached(OdeHelper.createBallJoint(rows.world, rows.group)).setAnchor(0, 0, 0);
        lockTurning();
    }

    private void addHinge() {
        DHingeJoint hinge = attached(OdeHelper.createHingeJoint(rows.world, rows.group));
        hinge.setAnchor(0, 0, 0);
        hinge.setAxis(1, 0, 0);
        Vector3d axis = link.second.axis();
        double speed = link.motorSpeed;
        if (link.spec.isLimited()) {
            double angle = link.measureAngle();
            double above = link.upperStop() - angle;
            double below = angle - link.lowerStop();
            keepBetween(axis, below, above);
            // A strong motor that pushed at a stop would be matched only by a solver that converges fully.
            speed = Math.max(-below / rows.seconds, Math.min(above / rows.seconds, speed));
        }
        if (link.motorTorque > 0) {
            rows.drive(first, second, axis, speed, link.motorTorque);
        }
    }

    private void addBall() {
        attached(OdeHelper.createBallJoint(rows.world, rows.group)).setAnchor(0, 0, 0);
        if (link.spec.isLimited()) {
            Vector3d hinge = link.swingAxis();
            double swing = link.swing();
            // A fast body can reach any side of the cone in one step, not only the nearest.
            keepBetween(hinge, swingGap(-swing), swingGap(swing));
            keepBetween(link.first.axis().cross(hinge).normalize(), swingGap(0), swingGap(0));
        }
    }

    /** Past half a turn a body is inside the cone again, so a step may not get there, even about both axes at once. */
    private double swingGap(double swing) {
        return Math.min(link.spec.upperLimit() - swing, 0.6 * (Math.PI - swing));
    }

    private void addSlider() {
        lockTurning();
        Vector3d anchor = link.first.anchor();
        Vector3d offset = new Vector3d(anchor).sub(link.second.anchor());
        for (int axis = 1; axis < 3; axis++) {
            Vector3d across = new Vector3d().setComponent(axis, 1).rotate(link.second.frame());
            double speed = -offset.dot(across) * rows.recoveryRate;
            rows.add(Rows.push(anchor, across, speed), first, second);
            rows.add(Rows.push(anchor, new Vector3d(across).negate(), -speed), first, second);
        }
        if (link.spec.isLimited()) {
            keepInRange(link.second.axis());
        }
    }

    private void addDistance() {
        Vector3d line = link.first.anchor().sub(link.second.anchor());
        keepInRange(line.lengthSquared() > 1e-12 ? line.normalize() : link.second.axis());
    }

    private void keepInRange(Vector3dc axis) {
        Vector3d anchor = link.first.anchor();
        double offset = new Vector3d(anchor).sub(link.second.anchor()).dot(axis);
        boolean isRope = link.spec.kind() == JointSpec.Kind.DISTANCE && link.spec.lowerLimit() == 0;
        double below = offset - link.spec.lowerLimit();
        double above = link.spec.upperLimit() - offset;
        if (!isRope) {
            rows.add(Rows.push(anchor, axis, rows.partingSpeed(below)), first, second);
        }
        rows.add(Rows.push(anchor, new Vector3d(axis).negate(), rows.partingSpeed(above)), first, second);
    }

    private void lockTurning() {
        Quaterniond turn = link.first.frame().mul(link.second.frame().conjugate());
        Vector3d back = new Vector3d(turn.x, turn.y, turn.z).mul(Math.copySign(2, -turn.w) * rows.recoveryRate);
        for (int axis = 0; axis < 3; axis++) {
            rows.drive(first, second, new Vector3d().setComponent(axis, 1), back.get(axis), Double.MAX_VALUE);
        }
    }

    /** Lets the first end turn against the second by no more than a gap either way about an axis. */
    private void keepBetween(Vector3dc axis, double gapBelow, double gapAbove) {
        Vector3d lever = lever(axis);
        stop(axis, gapAbove, lever);
        stop(new Vector3d(axis).negate(), gapBelow, lever);
        if (lever != null) {
            holdAlong(new Vector3d(lever).normalize());
        }
    }

    /**
     * Repeats the anchor's constraint along a long arm. ODE's rows lie along the world's axes, where each mostly spins
     * the weight about itself, and the solver would need hundreds of passes to stop it from flying outwards.
     */
    private void holdAlong(Vector3dc arm) {
        Vector3d anchor = link.first.anchor();
        double speed = link.second.anchor().sub(anchor).dot(arm) * rows.jointRecoveryRate();
        rows.add(Rows.push(anchor, arm, speed), first, second);
        rows.add(Rows.push(anchor, new Vector3d(arm).negate(), -speed), first, second);
    }

    private void stop(Vector3dc axis, double gap, @Nullable Vector3dc lever) {
        double speed = gap > 0 ? gap / rows.seconds : gap * rows.jointRecoveryRate();
        if (lever == null) {
            rows.stop(first, second, axis, speed);
            return;
        }
        Vector3d anchor = link.first.anchor();
        Vector3d back = new Vector3d(lever).cross(axis).normalize();
        // The anchors are being drawn together, which moves the lever's end without turning it.
        double mending = link.second.anchor().sub(anchor).dot(back) * rows.jointRecoveryRate();
        rows.add(Rows.push(anchor.add(lever), back, mending - speed * lever.length()), first, second);
    }

    /**
     * The way from the anchor to the centre of percussion of the end with less inertia, if its mass hangs far out.
     * A push there does not load the anchor. A torque would, and the solver would need hundreds of passes to settle it.
     */
    private @Nullable Vector3d lever(Vector3dc axis) {
        Vector3d lever = null;
        double least = Double.POSITIVE_INFINITY;
        for (Link.End end : List.of(link.first, link.second)) {
            Body body = end.body();
            if (body.isDynamic()) {
                Vector3d arm = body.centre().sub(end.anchor());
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

    private static void bringToOrigin(Link.End end, DBody proxy) {
        Quaterniond rotation = new Quaterniond(end.rotation()).conjugate();
        Proxies.pose(
                proxy, new Vector3d(end.body().localCentre).sub(end.position()).rotate(rotation), rotation);
    }
}
