package dev.detent.physics.step;

import dev.detent.physics.BodyId;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.Motion;
import dev.detent.physics.validation.SavedValues;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Adds, breaks and removes the simulation's joints and ignored pairs, and knows which pairs of bodies do not collide.
 */
public final class SimulatedLinks {
    private final BackendSimulation backend;
    private final HandlePool<JointId> jointIds = new HandlePool<>(JointId::new);
    private final Set<BodyIndexPair> ignored = new HashSet<>();

    private final Set<SimulatedJoint> joints = new LinkedHashSet<>();
    private final Set<SimulatedJoint> breakable = new LinkedHashSet<>();

    /** The joints that have broken in this frame's steps, in the order of their events. */
    private final List<SimulatedJoint> broken = new ArrayList<>();

    private final transient Vector3f force = new Vector3f();
    private final transient Vector3f torque = new Vector3f();
    private final transient Vector3f lever = new Vector3f();
    private final transient BodyPose pose = new BodyPose();

    /** For each pair of bodies, how many joints keep them from colliding. */
    private final Map<BodyIndexPair, Integer> nonCollidingJointCounts = new HashMap<>();

    SimulatedLinks(BackendSimulation backend) {
        this.backend = backend;
    }

    /** Joins two bodies, or the first to the world. Each frame is in its body's space. */
    public SimulatedJoint addJoint(
            SimulatedJoint.Owner owner,
            JointSpec spec,
            SimulatedBody first,
            BodyPose firstFrame,
            @Nullable SimulatedBody second,
            BodyPose secondFrame) {
        Vector3fc shift = spec.kind() == JointSpec.Kind.FIXED && spec.isBreakable()
                ? commonCentre(first, firstFrame, second, secondFrame)
                : null;
        JointId id = jointIds.allocate(free -> backend.structure()
                .addJoint(free, spec, end(first, firstFrame, shift), end(second, secondFrame, shift)));
        return added(id, owner, spec, first, firstFrame, second, shift);
    }

    /** Writes the joints in the order in which they were added, and the free handles. */
    public void save(SaveWriter out) {
        out.ints("freeJoints", jointIds.listFree());
        out.sections("joints", joints, (section, joint) -> {
            section.object("joint", joint.owner);
            section.ints("handle", joint.id.index(), joint.id.generation());
            section.object("spec", joint.spec);
            if (joint.shift != null) {
                SavedValues.write(section, "shift", joint.shift);
            }
        });
    }

    /** Allocates the handles of a save's joints. Give each to {@link #loadJoint} or {@link #freeHandle}. */
    public List<JointId> loadHandles(SaveReader in) {
        return jointIds.load(in, "freeJoints", in.sections("joints"));
    }

    public void freeHandle(JointId id) {
        jointIds.free(id);
    }

    /** Like {@link #addJoint}, for a joint that {@link #save} wrote. Its bodies may have had other shapes then. */
    public SimulatedJoint loadJoint(
            SaveReader in,
            JointId id,
            SimulatedJoint.Owner owner,
            JointSpec spec,
            SimulatedBody first,
            BodyPose firstFrame,
            @Nullable SimulatedBody second,
            BodyPose secondFrame) {
        Vector3fc shift = in.has("shift") ? SavedValues.vector(in, "shift") : null;
        backend.structure().addJoint(id, spec, end(first, firstFrame, shift), end(second, secondFrame, shift));
        return added(id, owner, spec, first, firstFrame, second, shift);
    }

    private SimulatedJoint added(
            JointId id,
            SimulatedJoint.Owner owner,
            JointSpec spec,
            SimulatedBody first,
            BodyPose firstFrame,
            @Nullable SimulatedBody second,
            @Nullable Vector3fc shift) {
        Vector3fc offset = shift == null ? new Vector3f() : firstFrame.rotation.transform(shift, new Vector3f());
        SimulatedJoint joint = new SimulatedJoint(id, spec, first, second, owner, offset, shift);
        joints.add(joint);
        if (second != null && !spec.hasCollision()) {
            nonCollidingJointCounts.merge(BodyIndexPair.of(first.id, second.id), 1, Integer::sum);
        }
        if (spec.isBreakable()) {
            breakable.add(joint);
        }
        return joint;
    }

    /** It does nothing if the joint has broken. */
    public void removeJoint(SimulatedJoint joint) {
        if (joint.removed) {
            return;
        }
        joint.removed = true;
        backend.structure().removeJoint(joint.id);
        jointIds.free(joint.id);
        joints.remove(joint);
        breakable.remove(joint);
        if (joint.second != null && !joint.spec.hasCollision()) {
            nonCollidingJointCounts.computeIfPresent(
                    BodyIndexPair.of(joint.first.id, joint.second.id), (key, count) -> count == 1 ? null : count - 1);
        }
    }

    /** Gives a hinge or a slider the motor of a spec. */
    public void setMotor(SimulatedJoint joint, JointSpec spec) {
        backend.simulation().setMotor(joint.id, spec.motorSpeed(), spec.motorTorque());
    }

    /** Removes the joints that the step just taken has overloaded. It measures all of them before it removes any. */
    void breakOverloadedJoints(BodyMotionTable motion) {
        if (breakable.isEmpty()) {
            return;
        }
        int earlier = broken.size();
        for (SimulatedJoint joint : breakable) {
            if (isAwake(joint.first, motion) || isAwake(joint.second, motion)) {
                backend.simulation().jointLoad(joint.id, force, torque);
                joint.force = force.length();
                motion.pose(joint.first, pose).rotation.transform(joint.offset, lever);
                joint.torque = torque.add(lever.cross(force)).length();
                if (joint.force > joint.spec.breakForce() || joint.torque > joint.spec.breakTorque()) {
                    broken.add(joint);
                }
            }
        }
        if (broken.size() > earlier) {
            List<SimulatedJoint> latest = broken.subList(earlier, broken.size());
            latest.sort(SimulatedJoint.BY_NAME);
            latest.forEach(this::removeJoint);
        }
    }

    /** Tells gameplay of the joints that have broken since the last call, and returns what calls their listeners. */
    public List<Runnable> publishBreaks() {
        if (broken.isEmpty()) {
            return List.of();
        }
        List<Runnable> events = new ArrayList<>();
        broken.forEach(joint -> events.add(joint.owner.broke(joint.force, joint.torque)));
        broken.clear();
        return events;
    }

    public void setIgnored(SimulatedBody one, SimulatedBody other, boolean on) {
        BodyIndexPair pair = BodyIndexPair.of(one.id, other.id);
        if (on ? ignored.add(pair) : ignored.remove(pair)) {
            backend.structure().setIgnored(one.id, other.id, on);
        }
    }

    public boolean areIgnored(SimulatedBody one, SimulatedBody other) {
        return !ignored.isEmpty() && ignored.contains(BodyIndexPair.of(one.id, other.id));
    }

    /** Whether two bodies ignore each other, or have a joint that keeps them from meeting. */
    boolean suppressesContact(SimulatedBody one, SimulatedBody other) {
        return areIgnored(one, other) || nonCollidingJointCounts.containsKey(BodyIndexPair.of(one.id, other.id));
    }

    private static boolean isAwake(@Nullable SimulatedBody body, BodyMotionTable motion) {
        return body != null && body.spec.motion() == Motion.DYNAMIC && motion.movedInLatestStep(body.id.index());
    }

    /**
     * The centre of mass of a fixed joint's dynamic bodies, in the joint's frame. Such a joint can be held anywhere,
     * and there it has the shortest levers. On a long lever a solver overshoots, which would break the joint too early.
     */
    private static Vector3f commonCentre(
            SimulatedBody first, BodyPose firstFrame, @Nullable SimulatedBody second, BodyPose secondFrame) {
        Vector3f sum = new Vector3f();
        float mass = addMoment(first, firstFrame, sum) + addMoment(second, secondFrame, sum);
        return sum.div(mass);
    }

    /** Adds a dynamic body's mass times its centre, in a frame of that body, to a sum. Returns that mass. */
    private static float addMoment(@Nullable SimulatedBody body, BodyPose frame, Vector3f sum) {
        if (body == null || body.spec.motion() != Motion.DYNAMIC) {
            return 0;
        }
        Vector3f centre = body.spec.shape().centerOfMass(new Vector3f()).sub(frame.position);
        sum.fma(body.spec.mass(), frame.rotation.transformInverse(centre));
        return body.spec.mass();
    }

    private static JointEnd end(@Nullable SimulatedBody body, BodyPose frame, @Nullable Vector3fc shift) {
        Vector3fc position = shift == null
                ? frame.position
                : frame.rotation.transform(shift, new Vector3f()).add(frame.position);
        return new JointEnd(body == null ? null : body.id, position, frame.rotation);
    }

    private record BodyIndexPair(int low, int high) {
        static BodyIndexPair of(BodyId one, BodyId other) {
            return new BodyIndexPair(Math.min(one.index(), other.index()), Math.max(one.index(), other.index()));
        }
    }
}
