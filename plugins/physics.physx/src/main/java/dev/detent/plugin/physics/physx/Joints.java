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
final class Joints implements AutoCloseable {
    private final PxPhysics physics;
    private final SolverIterations iterations;
    private final HandleTable<PhysxBody> bodies;
    private final HandleTable<Link> joints = new HandleTable<>();
    private final Map<BodyPair, PxJoint> separators = new HashMap<>();
    private final Map<Link, WideHinge> jumped = new LinkedHashMap<>();

    /** PhysX would put a body to sleep that a motor turns slowly. */
    private final Set<Link> turning = new LinkedHashSet<>();

    private final Scratch first = new Scratch();
    private final Scratch second = new Scratch();

    /** A joint with its bodies, of which the second is the first again if it is joined to the world. */
    record Link(PxJoint joint, JointSpec spec, PhysxBody first, PhysxBody second, boolean partsThem) {
        void wake() {
            first.wake();
            second.wake();
        }
    }

    Joints(PxPhysics physics, Options options, HandleTable<PhysxBody> bodies) {
        this.physics = physics;
        iterations = new SolverIterations(options);
        this.bodies = bodies;
    }

    Link add(JointId id, JointSpec spec, JointEnd firstEnd, JointEnd secondEnd) {
        PhysxBody own = bodies.get(requireNonNull(firstEnd.body(), "the first body"));
        PhysxBody other = secondEnd.body() == null ? null : bodies.get(secondEnd.body());
        if (own == other || !(own.isDynamic() || (other != null && other.isDynamic()))) {
            throw new IllegalArgumentException("A joint needs two different sides, one of them dynamic.");
        }
        // PhysX measures its second frame against its first.
        PxJoint joint = JointKinds.create(
                physics,
                spec,
                other == null ? null : other.actor,
                second.pose(secondEnd.position(), JointKinds.centred(spec, secondEnd.rotation())),
                own.actor,
                first.pose(firstEnd.position(), firstEnd.rotation()));
        joint.setConstraintFlag(PxConstraintFlagEnum.eCOLLISION_ENABLED, spec.hasCollision());
        Link link = new Link(joint, spec, own, other == null ? own : other, other != null && !spec.hasCollision());
        try {
            joints.put(id, link);
        } catch (RuntimeException e) {
            joint.release();
            throw e;
        }
        link.first().joints.add(link);
        link.second().joints.add(link);
        if (WideHinge.isWide(spec)) {
            jumped.put(link, WideHinge.added(joint));
        }
        iterations.add(link);
        noteMotor(link, spec.motorSpeed(), spec.motorTorque());
        return link;
    }

    Link remove(JointId id) {
        Link link = joints.remove(id);
        link.first().joints.remove(link);
        link.second().joints.remove(link);
        jumped.remove(link);
        iterations.remove(link);
        turning.remove(link);
        link.joint().release();
        return link;
    }

    void setMotor(JointId id, float speed, float maxTorque) {
        Link link = joints.get(id);
        if (!(link.joint() instanceof PxRevoluteJoint hinge)) {
            throw new IllegalStateException(id + " is no hinge.");
        }
        JointKinds.drive(hinge, speed, maxTorque);
        iterations.setMotor(link, maxTorque);
        noteMotor(link, speed, maxTorque);
        link.wake();
    }

    /** Keeps two solids, one of them dynamic, from colliding, or lets them again. */
    void setSeparated(PhysxBody one, PhysxBody other, boolean on) {
        BodyPair pair = BodyPair.of(one, other);
        PxJoint old = separators.remove(pair);
        if (old != null) {
            old.release();
        }
        if (on) {
            PxTransform origin = first.pose(new Vector3f(), new Quaternionf());
            PxD6Joint free = PxTopLevelFunctions.D6JointCreate(physics, one.actor, origin, other.actor, origin);
            for (PxD6AxisEnum axis : PxD6AxisEnum.values()) {
                free.setMotion(axis, PxD6MotionEnum.eFREE);
            }
            separators.put(pair, free);
        }
    }

    /** Whether a joint, or being ignored, keeps two bodies from colliding. */
    boolean separates(PhysxBody one, PhysxBody other) {
        for (int i = 0; i < one.joints.size(); i++) {
            Link link = one.joints.get(i);
            if (link.partsThem() && (link.first() == other || link.second() == other)) {
                return true;
            }
        }
        return !separators.isEmpty() && separators.containsKey(BodyPair.of(one, other));
    }

    /** Wakes what hangs from a body that is about to be teleported. */
    void beforeTeleport(PhysxBody body) {
        for (Link link : body.joints) {
            link.wake();
            if (WideHinge.isWide(link.spec())) {
                jumped.computeIfAbsent(link, key -> WideHinge.beforeJump(link.joint()));
            }
        }
    }

    void beforeStep(float seconds) {
        if (!jumped.isEmpty()) {
            jumped.values().forEach(WideHinge::restoreSign);
            jumped.clear();
        }
        turning.forEach(Link::wake);
        iterations.beforeStep(seconds);
    }

    void afterStep() {
        iterations.afterStep();
    }

    @Override
    public void close() {
        joints.forEach(link -> link.joint().release());
        separators.values().forEach(PxJoint::release);
        second.close();
        first.close();
    }

    private void noteMotor(Link link, float speed, float torque) {
        if (speed != 0 && torque > 0) {
            turning.add(link);
        } else {
            turning.remove(link);
        }
    }
}
