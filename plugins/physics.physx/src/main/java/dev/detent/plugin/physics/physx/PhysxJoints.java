package dev.detent.plugin.physics.physx;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.HandleTable;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import physx.PxTopLevelFunctions;
import physx.common.PxTransform;
import physx.extensions.PxD6AxisEnum;
import physx.extensions.PxD6Joint;
import physx.extensions.PxD6MotionEnum;
import physx.extensions.PxJoint;
import physx.extensions.PxRevoluteJoint;
import physx.physics.PxConstraintFlagEnum;
import physx.physics.PxPhysics;

/** The joints of a scene, and its ignored pairs, which to PhysX are joints that hold nothing and forbid collision. */
final class PhysxJoints implements AutoCloseable {
    private final PxPhysics physics;
    private final HingeSolverIterations iterations;
    private final HandleTable<PhysxBody> bodies;
    private final HandleTable<PhysxJoint> joints = new HandleTable<>();
    private final Map<BodyPair, PxJoint> ignoredPairs = new HashMap<>();
    private final Map<PhysxJoint, WideHingeSign> signsToRestore = new LinkedHashMap<>();

    /** PhysX would put a body to sleep that a motor turns slowly. */
    private final Set<PhysxJoint> runningMotors = new LinkedHashSet<>();

    private final NativeArguments first = new NativeArguments();
    private final NativeArguments second = new NativeArguments();

    /** A joint with its bodies, of which the second is the first again if it is joined to the world. */
    record PhysxJoint(PxJoint pxJoint, JointSpec spec, PhysxBody first, PhysxBody second, boolean preventsCollision) {
        void wakeBodies() {
            first.wake();
            second.wake();
        }
    }

    PhysxJoints(PxPhysics physics, PhysxOptions options, HandleTable<PhysxBody> bodies) {
        this.physics = physics;
        iterations = new HingeSolverIterations(options);
        this.bodies = bodies;
    }

    PhysxJoint add(JointId id, JointSpec spec, JointEnd firstEnd, JointEnd secondEnd) {
        PhysxBody own = bodies.get(requireNonNull(firstEnd.body(), "the first body"));
        PhysxBody other = secondEnd.body() == null ? null : bodies.get(secondEnd.body());
        if (own == other || !(own.isDynamic() || (other != null && other.isDynamic()))) {
            throw new IllegalArgumentException("A joint needs two different sides, one of them dynamic.");
        }
        // PhysX measures its second frame against its first.
        PxJoint joint = PhysxJointFactory.create(
                physics,
                spec,
                other == null ? null : other.actor,
                second.pose(secondEnd.position(), PhysxJointFactory.centredOnLimits(spec, secondEnd.rotation())),
                own.actor,
                first.pose(firstEnd.position(), firstEnd.rotation()));
        joint.setConstraintFlag(PxConstraintFlagEnum.eCOLLISION_ENABLED, spec.hasCollision());
        PhysxJoint link =
                new PhysxJoint(joint, spec, own, other == null ? own : other, other != null && !spec.hasCollision());
        try {
            joints.put(id, link);
        } catch (RuntimeException e) {
            joint.release();
            throw e;
        }
        link.first().joints.add(link);
        link.second().joints.add(link);
        if (WideHingeSign.isWide(spec)) {
            signsToRestore.put(link, WideHingeSign.added(joint));
        }
        iterations.add(link);
        trackMotor(link, spec.motorSpeed(), spec.motorTorque());
        return link;
    }

    PhysxJoint remove(JointId id) {
        PhysxJoint link = joints.remove(id);
        link.first().joints.remove(link);
        link.second().joints.remove(link);
        signsToRestore.remove(link);
        iterations.remove(link);
        runningMotors.remove(link);
        link.pxJoint().release();
        return link;
    }

    void setMotor(JointId id, float speed, float maxTorque) {
        PhysxJoint link = joints.get(id);
        if (!(link.pxJoint() instanceof PxRevoluteJoint hinge)) {
            throw new IllegalStateException(id + " is no hinge.");
        }
        PhysxJointFactory.setMotor(hinge, speed, maxTorque);
        iterations.setMotor(link, maxTorque);
        trackMotor(link, speed, maxTorque);
        link.wakeBodies();
    }

    /** Keeps two solids, one of them dynamic, from colliding, or lets them again. */
    void setIgnored(PhysxBody one, PhysxBody other, boolean on) {
        BodyPair pair = BodyPair.of(one, other);
        PxJoint old = ignoredPairs.remove(pair);
        if (old != null) {
            old.release();
        }
        if (on) {
            PxTransform origin = first.pose(new Vector3f(), new Quaternionf());
            PxD6Joint free = PxTopLevelFunctions.D6JointCreate(physics, one.actor, origin, other.actor, origin);
            for (PxD6AxisEnum axis : PxD6AxisEnum.values()) {
                free.setMotion(axis, PxD6MotionEnum.eFREE);
            }
            ignoredPairs.put(pair, free);
        }
    }

    /** Whether a joint, or being ignored, keeps two bodies from colliding. */
    boolean preventsCollision(PhysxBody one, PhysxBody other) {
        for (int i = 0; i < one.joints.size(); i++) {
            PhysxJoint link = one.joints.get(i);
            if (link.preventsCollision() && (link.first() == other || link.second() == other)) {
                return true;
            }
        }
        return !ignoredPairs.isEmpty() && ignoredPairs.containsKey(BodyPair.of(one, other));
    }

    /** Wakes what hangs from a body that is about to be teleported. */
    void beforeTeleport(PhysxBody body) {
        for (PhysxJoint link : body.joints) {
            link.wakeBodies();
            if (WideHingeSign.isWide(link.spec())) {
                signsToRestore.computeIfAbsent(link, key -> WideHingeSign.beforeTeleport(link.pxJoint()));
            }
        }
    }

    void beforeStep(float seconds) {
        if (!signsToRestore.isEmpty()) {
            signsToRestore.values().forEach(WideHingeSign::restoreSign);
            signsToRestore.clear();
        }
        runningMotors.forEach(PhysxJoint::wakeBodies);
        iterations.beforeStep(seconds);
    }

    void afterStep() {
        iterations.afterStep();
    }

    @Override
    public void close() {
        joints.forEach(link -> link.pxJoint().release());
        ignoredPairs.values().forEach(PxJoint::release);
        second.close();
        first.close();
    }

    private void trackMotor(PhysxJoint link, float speed, float torque) {
        if (speed != 0 && torque > 0) {
            runningMotors.add(link);
        } else {
            runningMotors.remove(link);
        }
    }
}
