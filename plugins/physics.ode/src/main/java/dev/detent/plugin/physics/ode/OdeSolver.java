package dev.detent.plugin.physics.ode;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.ode4j.math.DQuaternion;
import org.ode4j.math.DVector3;
import org.ode4j.math.DVector3C;
import org.ode4j.ode.DBody;
import org.ode4j.ode.DJointGroup;
import org.ode4j.ode.DMass;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeHelper;
import org.ode4j.ode.OdeMath;

/**
 * Runs ODE's constraint solver on the bodies that are awake. ODE works on copies of them, each with its origin at the
 * body's centre of mass.
 */
final class OdeSolver {
    /** In radians a step. The solver takes each point to move in a straight line, which is too rough beyond this. */
    static final double FAST_TURN = 0.2;

    /** Twice what a user may ask for, so that no pile-up of impulses can overflow the solver. */
    private static final double MAX_SPEED = 2e4;

    private static final double MAX_SPIN = 2e3;

    private final DWorld world = OdeHelper.createWorld();
    private final DJointGroup group = OdeHelper.createJointGroup();
    private final OdeScene scene;

    /** In the order in which they were made, which decides the order of ODE's islands. */
    private final Map<OdeBody, DBody> dynamic = new LinkedHashMap<>();

    /** Copies of the static and kinematic bodies of joints. They last for one step. */
    private final Map<OdeBody, DBody> immovable = new LinkedHashMap<>();

    /** It seeds the shuffling of rows. */
    int steps;

    OdeSolver(OdeScene scene, int iterations) {
        this.scene = scene;
        world.setQuickStepNumIterations(iterations);
        // ODE's default softness (constraint force mixing) would let a heavy enough body sink through anything.
        world.setCFM(0);
    }

    /** Read the outcome with {@link #readResult}. */
    void solve(List<ContactPair> pairs, List<OdeJoint> joints, double seconds) {
        boolean anyBreakable = joints.stream().anyMatch(joint -> joint.spec.isBreakable());
        VelocityConstraints constraints = new VelocityConstraints(world, group, seconds, anyBreakable);
        world.setGravity(toOde(scene.gravity));
        world.setERP(constraints.jointRecoveryRate() * seconds);
        try {
            for (ContactPair pair : pairs) {
                pair.addConstraints(constraints, this, scene.gravity);
            }
            List<JointConstraints> added = new ArrayList<>(joints.size());
            for (OdeJoint joint : joints) {
                JointConstraints next = new JointConstraints(joint, constraints, this);
                next.add();
                added.add(next);
            }
            for (OdeBody body : scene.awake) {
                if (body.hasLocks()) {
                    LockConstraints.add(body, copyOf(body), constraints);
                }
            }
            loadBodies(seconds);
            // The solver shuffles its rows with one random source that all of ODE's worlds share.
            synchronized (OdeHelper.class) {
                OdeMath.dRandSetSeed(steps++ & Integer.MAX_VALUE);
                world.quickStep(seconds);
            }
            added.forEach(JointConstraints::measureLoad);
        } finally {
            group.empty();
            immovable.values().forEach(DBody::destroy);
            immovable.clear();
        }
    }

    static DVector3 toOde(Vector3dc vector) {
        return new DVector3(vector.x(), vector.y(), vector.z());
    }

    static void setPose(DBody copy, Vector3dc centre, Quaterniondc rotation) {
        copy.setPosition(toOde(centre));
        copy.setQuaternion(new DQuaternion(rotation.w(), rotation.x(), rotation.y(), rotation.z()));
    }

    DBody copyOf(OdeBody body) {
        return (body.isDynamic() ? dynamic : immovable).computeIfAbsent(body, this::create);
    }

    void release(OdeBody body) {
        DBody copy = dynamic.remove(body);
        if (copy != null) {
            copy.destroy();
        }
    }

    /** The dynamic bodies that have a copy, oldest first. */
    Collection<OdeBody> copiedBodies() {
        return dynamic.keySet();
    }

    /** Replaces all copies by new ones, made in a given order. */
    void copyAgain(List<OdeBody> bodies) {
        dynamic.values().forEach(DBody::destroy);
        dynamic.clear();
        bodies.forEach(this::copyOf);
    }

    /** Copies a body's velocities back from the solver, and fills in the pose that the step led to. */
    void readResult(OdeBody body, double seconds, Vector3d position, Quaterniond rotation) {
        DBody copy = copyOf(body);
        boolean sane = clampLength(read(copy.getLinearVel(), body.velocity), MAX_SPEED)
                & clampLength(read(copy.getAngularVel(), body.spin), MAX_SPIN);
        if (sane) {
            turn(body.rotation, copy.getAngularVel(), seconds, rotation);
            read(copy.getPosition(), position).sub(new Vector3d(body.localCentreOfMass).rotate(rotation));
        } else {
            position.set(body.position);
            rotation.set(body.rotation);
        }
    }

    /** ODE would turn the body with {@code Math.sin}, whose last bit differs between processors. */
    private static void turn(Quaterniondc from, DVector3C spin, double seconds, Quaterniond dest) {
        double speed = spin.length();
        double halfAngle = speed * seconds / 2;
        double factor = speed == 0 ? 0 : StrictMath.sin(halfAngle) / speed;
        dest.set(spin.get0() * factor, spin.get1() * factor, spin.get2() * factor, StrictMath.cos(halfAngle))
                .mul(from)
                .normalize();
    }

    /** Damps the bodies' velocities, and copies their state into ODE. */
    private void loadBodies(double seconds) {
        for (OdeBody body : scene.awake) {
            clampLength(body.velocity.mul(StrictMath.exp(-body.spec.damping() * seconds)), MAX_SPEED);
            clampLength(body.spin.mul(StrictMath.exp(-body.spec.angularDamping() * seconds)), MAX_SPIN);
            load(body, copyOf(body));
            if (body.spec.gravityScale() != 1) {
                double weight = (double) body.spec.gravityScale() * body.spec.mass();
                copyOf(body).addForce(toOde(new Vector3d(scene.gravity).mul(weight)));
            }
        }
        immovable.forEach(OdeSolver::load);
    }

    private static void load(OdeBody body, DBody copy) {
        setPose(copy, body.centreOfMass(), body.rotation);
        copy.setLinearVel(toOde(body.velocity));
        copy.setAngularVel(toOde(body.spin));
    }

    private DBody create(OdeBody body) {
        DBody copy = OdeHelper.createBody(world);
        copy.setGyroscopicMode(false);
        if (body.isDynamic()) {
            Matrix3dc i = body.inertia;
            DMass mass = OdeHelper.createMass();
            mass.setParameters(body.spec.mass(), 0, 0, 0, i.m00(), i.m11(), i.m22(), i.m01(), i.m02(), i.m12());
            copy.setMass(mass);
            copy.setGravityMode(body.spec.gravityScale() == 1);
        } else {
            copy.setKinematic();
        }
        return copy;
    }

    /** Returns false if the vector was so far beyond the limit that the pose which it led to is of no use. */
    private static boolean clampLength(Vector3d vector, double max) {
        double length = vector.length();
        if (!Double.isFinite(length)) {
            vector.zero();
        } else if (length > max) {
            vector.mul(max / length);
        }
        return length <= 10 * max;
    }

    static Vector3d read(DVector3C from, Vector3d dest) {
        return dest.set(from.get0(), from.get1(), from.get2());
    }
}
