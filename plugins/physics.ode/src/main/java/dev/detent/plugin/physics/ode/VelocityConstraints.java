package dev.detent.plugin.physics.ode;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.ode4j.ode.DAMotorJoint;
import org.ode4j.ode.DBody;
import org.ode4j.ode.DContact;
import org.ode4j.ode.DJoint;
import org.ode4j.ode.DJointGroup;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeConstants;
import org.ode4j.ode.OdeHelper;

/** Adds single constraints to ODE for one step. Each gives the relative velocity that two bodies must have. */
final class VelocityConstraints {
    /** In metres a second. Bodies that overlap deeply are eased apart, not flung. */
    private static final double MAX_RECOVERY_SPEED = 3;

    private static final int FRICTION_MODE = OdeConstants.dContactApprox1
            | OdeConstants.dContactFDir1
            | OdeConstants.dContactMotion1
            | OdeConstants.dContactMotion2;

    final DWorld world;
    final DJointGroup group;
    final double seconds;

    /**
     * The fraction of an error that is corrected in a second. It is capped, or a very short step would fling bodies.
     */
    final double recoveryRate;

    VelocityConstraints(DWorld world, DJointGroup group, double seconds) {
        this.world = world;
        this.group = group;
        this.seconds = seconds;
        recoveryRate = Math.min(0.2 / seconds, 24);
    }

    /** The errors of joints are corrected faster than overlaps. */
    double jointRecoveryRate() {
        return 2 * recoveryRate;
    }

    /** The lowest separating speed that keeps a gap from going below zero in this step, or undoes an overlap. */
    double minSeparatingSpeed(double gap) {
        return gap > 0 ? -gap / seconds : Math.min(-gap * recoveryRate, MAX_RECOVERY_SPEED);
    }

    /** A contact that makes the first body move along the normal at a given speed or faster. */
    static DContact push(Vector3dc point, Vector3dc normal, double speed) {
        DContact contact = new DContact();
        contact.geom.pos.set(OdeSolver.toOde(point));
        contact.geom.normal.set(OdeSolver.toOde(normal));
        contact.surface.mode = OdeConstants.dContactMotionN;
        contact.surface.motionN = speed;
        return contact;
    }

    /**
     * Adds friction to a contact. ODE limits friction along two axes independently, so the first must be the direction
     * of slip.
     */
    static void addFriction(DContact contact, double friction, Vector3dc normal, Vector3dc slip, Vector3dc surface) {
        Vector3d across = new Vector3d(normal).cross(slip);
        if (across.lengthSquared() < 1e-12) {
            across.set(0).setComponent(normal.minComponent(), 1).cross(normal);
        }
        Vector3d along = new Vector3d(across.normalize()).cross(normal);
        contact.fdir1.set(OdeSolver.toOde(along));
        contact.surface.mode |= FRICTION_MODE;
        contact.surface.mu = friction;
        contact.surface.motion1 = surface.dot(along);
        contact.surface.motion2 = surface.dot(across);
    }

    void add(DContact contact, DBody first, @Nullable DBody second) {
        OdeHelper.createContactJoint(world, group, contact).attach(first, second);
    }

    /** Turns the first body relative to the second at a speed, with a limited torque. */
    void addMotor(DBody first, DBody second, Vector3dc axis, double speed, double torque) {
        DAMotorJoint motor = createMotor(first, second, axis);
        motor.setParamVel(speed);
        motor.setParamFMax(torque);
    }

    /** Lets the first body turn about an axis at no more than a speed, whatever strikes it during the step. */
    void addAngularLimit(DBody first, DBody second, Vector3dc axis, double speed) {
        // ODE's limits act only once they are passed. So this one is passed by 1 rad, and its error correction is set
        // to give that speed.
        DAMotorJoint motor = createMotor(first, second, axis);
        motor.setParamHiStop(0);
        motor.setAngle(0, 1);
        motor.setParam(DJoint.PARAM_N.dParamStopERP1, -speed * seconds);
    }

    private DAMotorJoint createMotor(DBody first, DBody second, Vector3dc axis) {
        DAMotorJoint motor = OdeHelper.createAMotorJoint(world, group);
        motor.attach(first, second);
        motor.setMode(DAMotorJoint.AMotorMode.dAMotorUser);
        motor.setNumAxes(1);
        motor.setAxis(0, 0, axis.x(), axis.y(), axis.z());
        return motor;
    }
}
