package dev.detent.plugin.physics.physx.body;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.HandleTable;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import physx.PxTopLevelFunctions;
import physx.common.PxTransform;
import physx.extensions.PxJoint;
import physx.extensions.PxRevoluteJoint;
import physx.physics.PxConstraintFlagEnum;
import physx.physics.PxPhysics;
import physx.physics.PxRigidActor;

/** A scene's joints and ignored pairs. */
public final class PhysxJoints implements AutoCloseable {
    private final PxPhysics physics;
    private final JointSolverIterations iterations;
    private final HandleTable<PhysxBody> bodies;
    private final HandleTable<PhysxJoint> joints = new HandleTable<>();
    private final Set<BodyPair> ignoredPairs = new HashSet<>();

    /** Joints that hold nothing and turn collision off; see {@link #renewCollisionFilter}. */
    private final Map<BodyPair, PxJoint> collisionFilters = new LinkedHashMap<>();

    private final Map<PhysxJoint, WideHingeSign> signsToRestore = new LinkedHashMap<>();

    /** Their bodies are woken before every step, since PhysX would let a body sleep that a motor turns slowly. */
    private final Set<PhysxJoint> runningMotors = new LinkedHashSet<>();

    private final Map<PhysxJoint, JointLoadMeter> loadMeters = new LinkedHashMap<>();
    private final Set<PhysxJoint> sprungHinges = new LinkedHashSet<>();
    private final NativeArguments first = new NativeArguments();
    private final NativeArguments second = new NativeArguments();

    /** A joint with its bodies. For a joint to the world, both are the same body. */
    public record PhysxJoint(
            PxJoint pxJoint,
            HelperJoints helpers,
            JointSpec spec,
            PhysxBody first,
            PhysxBody second,
            boolean preventsCollision) {
        void release() {
            helpers.forEach(PxJoint::release);
            pxJoint.release();
        }

        public void wakeBodies() {
            first.wake();
            second.wake();
        }
    }

    public PhysxJoints(PxPhysics physics, PhysxOptions options, HandleTable<PhysxBody> bodies) {
        this.physics = physics;
        iterations = new JointSolverIterations(options);
        this.bodies = bodies;
    }

    public PhysxJoint add(JointId id, JointSpec spec, JointEnd firstEnd, JointEnd secondEnd) {
        PhysxBody own = bodies.get(requireNonNull(firstEnd.body(), "the first body"));
        PhysxBody other = secondEnd.body() == null ? null : bodies.get(secondEnd.body());
        if (own == other || !(own.isDynamic() || (other != null && other.isDynamic()))) {
            throw new IllegalArgumentException("A joint needs two different sides, one of them dynamic.");
        }
        // PhysX measures its second frame against its first, so the two ends are swapped.
        PxJoint pxJoint = PhysxJointFactory.create(
                physics,
                spec,
                other == null ? null : other.actor,
                second.pose(secondEnd.position(), PhysxJointFactory.centredOnLimits(spec, secondEnd.rotation())),
                own.actor,
                first.pose(firstEnd.position(), firstEnd.rotation()));
        pxJoint.setConstraintFlag(PxConstraintFlagEnum.eCOLLISION_ENABLED, spec.hasCollision());
        PxRigidActor otherActor = other == null ? null : other.actor;
        HelperJoints helpers = new HelperJoints(
                spec,
                () -> PxTopLevelFunctions.D6JointCreate(
                        physics, otherActor, frame(second, secondEnd), own.actor, frame(first, firstEnd)),
                () -> PxTopLevelFunctions.DistanceJointCreate(
                        physics, otherActor, frame(second, secondEnd), own.actor, frame(first, firstEnd)));
        PhysxJoint joint = new PhysxJoint(
                pxJoint, helpers, spec, own, other == null ? own : other, other != null && !spec.hasCollision());
        try {
            joints.put(id, joint);
        } catch (RuntimeException e) {
            joint.release();
            throw e;
        }
        joint.first().joints.add(joint);
        joint.second().joints.add(joint);
        if (WideHingeSign.isWide(spec)) {
            signsToRestore.put(joint, WideHingeSign.added(pxJoint));
        }
        if (!(pxJoint instanceof PxRevoluteJoint)) {
            helpers.setMotor(spec.motorSpeed(), spec.motorTorque(), first);
        }
        if (spec.kind() == JointSpec.Kind.HINGE && spec.hasSpring()) {
            sprungHinges.add(joint);
        }
        if (spec.isBreakable()) {
            loadMeters.put(joint, new JointLoadMeter(joint, first));
        }
        iterations.add(joint);
        trackMotor(joint, spec.motorSpeed(), spec.motorTorque());
        if (other != null && hasCollidingJoint(own, other)) {
            renewCollisionFilter(own, other);
        }
        return joint;
    }

    public PhysxJoint remove(JointId id) {
        PhysxJoint joint = joints.remove(id);
        joint.first().joints.remove(joint);
        joint.second().joints.remove(joint);
        signsToRestore.remove(joint);
        iterations.remove(joint);
        runningMotors.remove(joint);
        sprungHinges.remove(joint);
        loadMeters.remove(joint);
        joint.release();
        if (joint.first() != joint.second()) {
            renewCollisionFilter(joint.first(), joint.second());
        }
        return joint;
    }

    public void setMotor(JointId id, float speed, float maxTorque) {
        PhysxJoint joint = joints.get(id);
        if (joint.pxJoint() instanceof PxRevoluteJoint hinge) {
            PhysxJointFactory.setMotor(hinge, speed, maxTorque);
        } else if (joint.spec().kind() == JointSpec.Kind.SLIDER || joint.spec().kind() == JointSpec.Kind.HINGE) {
            joint.helpers().setMotor(speed, maxTorque, first);
        } else {
            throw new IllegalStateException(id + " is no hinge or slider.");
        }
        iterations.setMotor(joint, maxTorque);
        trackMotor(joint, speed, maxTorque);
        joint.wakeBodies();
    }

    /** Fills in what a joint exerted in the last step. */
    public void load(JointId id, Vector3f force, Vector3f torque) {
        JointLoadMeter meter = loadMeters.get(joints.get(id));
        if (meter == null) {
            throw new IllegalStateException(id + " is not breakable.");
        }
        meter.read(force, torque);
    }

    /** Turns collision off or on again between two solid bodies, at least one of them dynamic. */
    public void setIgnored(BodyPair pair, boolean on) {
        if (on) {
            ignoredPairs.add(pair);
        } else {
            ignoredPairs.remove(pair);
        }
        renewCollisionFilter(pair.low(), pair.high());
    }

    /** Whether a joint, or being ignored, keeps two bodies from colliding. */
    public boolean preventsCollision(PhysxBody one, PhysxBody other) {
        return findJoint(one, other, true) != null
                || (!ignoredPairs.isEmpty() && ignoredPairs.contains(BodyPair.of(one, other)));
    }

    /** Call it before a body is teleported. It wakes the bodies that are joined to it. */
    public void beforeTeleport(PhysxBody body) {
        for (PhysxJoint joint : body.joints) {
            joint.wakeBodies();
            if (WideHingeSign.isWide(joint.spec())) {
                signsToRestore.computeIfAbsent(joint, key -> WideHingeSign.beforeTeleport(joint.pxJoint()));
            }
        }
    }

    public void beforeStep(float seconds) {
        if (!signsToRestore.isEmpty()) {
            signsToRestore.values().forEach(WideHingeSign::restoreSign);
            signsToRestore.clear();
        }
        runningMotors.forEach(PhysxJoint::wakeBodies);
        sprungHinges.forEach(joint -> joint.helpers().straightenHingeSpring());
        if (!loadMeters.isEmpty()) {
            loadMeters.values().forEach(meter -> meter.beforeStep(seconds));
        }
        iterations.beforeStep(seconds);
    }

    public void afterStep() {
        iterations.afterStep();
    }

    @Override
    public void close() {
        joints.forEach(PhysxJoint::release);
        collisionFilters.values().forEach(PxJoint::release);
        second.close();
        first.close();
    }

    /**
     * PhysX asks only one joint of a pair whether its bodies collide: the first that was added, and none once any has
     * been removed. So the pair then gets a new joint that says no, as an ignored pair does.
     */
    private void renewCollisionFilter(PhysxBody one, PhysxBody other) {
        BodyPair pair = BodyPair.of(one, other);
        PxJoint old = collisionFilters.remove(pair);
        if (old != null) {
            old.release();
        }
        if (preventsCollision(one, other)) {
            if (hasCollidingJoint(one, other)) {
                // This removal makes PhysX stop asking that joint.
                freeJoint(pair).release();
            }
            collisionFilters.put(pair, freeJoint(pair));
        }
    }

    private PxJoint freeJoint(BodyPair pair) {
        PxTransform origin = first.pose(new Vector3f(), new Quaternionf());
        return PhysxJointFactory.freed(
                PxTopLevelFunctions.D6JointCreate(physics, pair.low().actor, origin, pair.high().actor, origin));
    }

    private static boolean hasCollidingJoint(PhysxBody one, PhysxBody other) {
        return findJoint(one, other, false) != null;
    }

    /** It searches the body with fewer joints, since the other may be a floor that holds thousands. */
    private static @Nullable PhysxJoint findJoint(PhysxBody one, PhysxBody other, boolean preventsCollision) {
        if (other.joints.size() < one.joints.size()) {
            return findJoint(other, one, preventsCollision);
        }
        for (int i = 0; i < one.joints.size(); i++) {
            PhysxJoint joint = one.joints.get(i);
            if (joint.preventsCollision() == preventsCollision && (joint.first() == other || joint.second() == other)) {
                return joint;
            }
        }
        return null;
    }

    private static PxTransform frame(NativeArguments arguments, JointEnd end) {
        return arguments.pose(end.position(), end.rotation());
    }

    private void trackMotor(PhysxJoint joint, float speed, float torque) {
        if (speed != 0 && torque > 0) {
            runningMotors.add(joint);
        } else {
            runningMotors.remove(joint);
        }
    }
}
