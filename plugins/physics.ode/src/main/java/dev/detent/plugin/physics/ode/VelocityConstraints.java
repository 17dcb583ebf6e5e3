package dev.detent.plugin.physics.ode;

import java.util.List;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.ode4j.ode.DAMotorJoint;
import org.ode4j.ode.DBody;
import org.ode4j.ode.DContact;
import org.ode4j.ode.DJoint;
import org.ode4j.ode.DJointGroup;
import org.ode4j.ode.DLMotorJoint;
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

    /** While it is set, each new constraint adds to it the place where the solver will leave its forces. */
    @Nullable
    List<DJoint.DJointFeedback> feedback;

    /** In ode4j 0.5.3, feedback is only safe if every constraint has it. So all the others then share this. */
    private final DJoint.@Nullable DJointFeedback unreadFeedback;

    VelocityConstraints(DWorld world, DJointGroup group, double seconds, boolean withFeedback) {
        unreadFeedback = withFeedback ? OdeHelper.createJointFeedback() : null;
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
        attach(OdeHelper.createContactJoint(world, group, contact), first, second);
    }

    <T extends DJoint> T attach(T joint, DBody first, @Nullable DBody second) {
        joint.attach(first, second);
        if (feedback != null) {
            DJoint.DJointFeedback forces = OdeHelper.createJointFeedback();
            joint.setFeedback(forces);
            feedback.add(forces);
        } else if (unreadFeedback != null) {
            joint.setFeedback(unreadFeedback);
        }
        return joint;
    }

    /** Keeps a body's centre of mass from moving along an axis. */
    void addLinearLock(DBody body, Vector3dc axis) {
        DLMotorJoint motor = attach(OdeHelper.createLMotorJoint(world, group), body, null);
        motor.setNumAxes(1);
        motor.setAxis(0, 0, axis.x(), axis.y(), axis.z());
        motor.setParamFMax(Double.MAX_VALUE);
    }

    /**
     * Moves a point of the first body along a frame's X axis at a speed, with a limited force. It is the friction of a
     * contact that never pushes, because ODE's linear motor would act between the two centres of mass.
     */
    void addLinearMotor(DBody first, DBody second, Vector3dc point, Quaterniondc frame, double speed, double force) {
        DContact contact = push(point, new Vector3d(0, 1, 0).rotate(frame), -Float.MAX_VALUE);
        contact.fdir1.set(OdeSolver.toOde(new Vector3d(1, 0, 0).rotate(frame)));
        contact.surface.mode |= OdeConstants.dContactFDir1 | OdeConstants.dContactMotion1 | OdeConstants.dContactMu2;
        contact.surface.mu = force;
        contact.surface.motion1 = speed;
        add(contact, first, second);
    }

    /** Pushes and pulls at a point along an axis. */
    void addLinearSpring(DBody first, DBody second, Vector3dc point, Vector3dc axis, SpringRow spring) {
        for (int sign = -1; sign <= 1; sign += 2) {
            DContact contact = push(point, new Vector3d(axis).mul(sign), sign * spring.speed());
            contact.surface.mode |= OdeConstants.dContactSoftCFM;
            contact.surface.soft_cfm = spring.softness();
            add(contact, first, second);
        }
    }

    void addAngularSpring(DBody first, DBody second, Vector3dc axis, SpringRow spring) {
        DAMotorJoint motor = createMotor(first, second, axis);
        motor.setParamVel(spring.speed());
        motor.setParamFMax(Double.MAX_VALUE);
        motor.setParam(DJoint.PARAM_N.dParamCFM1, spring.softness());
    }

    /** Turns the first body relative to the second at a speed, with a limited torque. */
    void addMotor(DBody first, @Nullable DBody second, Vector3dc axis, double speed, double torque) {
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

    private DAMotorJoint createMotor(DBody first, @Nullable DBody second, Vector3dc axis) {
        DAMotorJoint motor = attach(OdeHelper.createAMotorJoint(world, group), first, second);
        motor.setMode(DAMotorJoint.AMotorMode.dAMotorUser);
        motor.setNumAxes(1);
        motor.setAxis(0, 0, axis.x(), axis.y(), axis.z());
        return motor;
    }
}
