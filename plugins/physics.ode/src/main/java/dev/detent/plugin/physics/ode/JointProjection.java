package dev.detent.plugin.physics.ode;

import dev.detent.physics.JointSpec;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Corrects the poses at a limited hinge or ball joint whose bodies have turned far in one step. The solver moves
 * each in a straight line, so a slammed door would leave its hinge along the tangent, and could end beyond its limit.
 * Slower joints are left to the solver, which also respects contacts and the other joints.
 */
final class JointProjection {
    private final OdeJoint joint;
    private final OdeScene scene;
    private final TunnellingGuard tunnellingGuard;

    /** How far beyond its limits the joint began the step. That much is left for the solver to ease back. */
    private final double excessBefore;

    /** Call it before the bodies move. */
    JointProjection(OdeJoint joint, OdeScene scene, TunnellingGuard tunnellingGuard) {
        this.joint = joint;
        this.scene = scene;
        this.tunnellingGuard = tunnellingGuard;
        excessBefore = Math.abs(angleBeyondLimit());
    }

    static boolean appliesTo(OdeJoint joint) {
        JointSpec.Kind kind = joint.spec.kind();
        return joint.spec.isLimited()
                && (kind == JointSpec.Kind.HINGE || kind == JointSpec.Kind.BALL)
                && !joint.first.body().hasLocks()
                && !joint.second.body().hasLocks();
    }

    /** Call it when all bodies have moved, and still have the step's velocities. */
    void apply(double seconds) {
        joint.advanceAngle(seconds);
        OdeBody first = joint.first.body();
        OdeBody second = joint.second.body();
        if ((first.spin.length() + second.spin.length()) * seconds < OdeSolver.FAST_TURN) {
            return;
        }
        double firstShare = inverseMass(first) / (inverseMass(first) + inverseMass(second));
        double excess = angleBeyondLimit();
        double back = Math.copySign(Math.max(0, Math.abs(excess) - excessBefore), -excess);
        Vector3d axis = isHinge() ? joint.second.axis() : joint.swingAxis();
        Vector3d anchor = joint.first.anchor().lerp(joint.second.anchor(), firstShare);
        moveToAnchor(joint.first, anchor, rotationAbout(axis, back * firstShare));
        moveToAnchor(joint.second, anchor, rotationAbout(axis, back * (firstShare - 1)));
        joint.addToAngle(back);

        // The velocities still point along the old tangent. Turning them to the new one must add no energy.
        Vector3d before = new Vector3d(first.velocity).sub(second.velocity);
        Vector3d after = second.velocityAt(anchor).sub(first.velocityAt(anchor)).add(before);
        if (after.length() > before.length()) {
            after.normalize(before.length());
        }
        Vector3d change = after.sub(before);
        first.velocity.fma(firstShare, change);
        second.velocity.fma(firstShare - 1, change);
    }

    private void moveToAnchor(OdeJoint.AnchorFrame end, Vector3dc anchor, Quaterniond turn) {
        OdeBody body = end.body();
        if (body.isDynamic()) {
            Quaterniond rotation = turn.mul(body.rotation);
            Vector3d position =
                    new Vector3d(end.position()).rotate(rotation).negate().add(anchor);
            tunnellingGuard.keepCentreOut(body, position, rotation);
            body.setPose(position, rotation);
            scene.broadPhase.update(body);
        }
    }

    /** How far the joint is above its upper limit, or, as a negative angle, below its lower. */
    private double angleBeyondLimit() {
        if (!isHinge()) {
            return Math.max(0, joint.swingAngle() - joint.spec.upperLimit());
        }
        double angle = joint.measureAngle();
        return angle - Math.max(joint.lowerStop(), Math.min(angle, joint.upperStop()));
    }

    private boolean isHinge() {
        return joint.spec.kind() == JointSpec.Kind.HINGE;
    }

    /** JOML's own methods for this use a sine whose last bit may differ between JDKs. */
    static Quaterniond rotationAbout(Vector3dc axis, double angle) {
        double sine = StrictMath.sin(angle / 2);
        return new Quaterniond(axis.x() * sine, axis.y() * sine, axis.z() * sine, StrictMath.cos(angle / 2));
    }

    private static double inverseMass(OdeBody body) {
        return body.isDynamic() ? 1.0 / body.spec.mass() : 0;
    }
}
