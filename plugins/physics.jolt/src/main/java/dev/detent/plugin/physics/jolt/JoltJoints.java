package dev.detent.plugin.physics.jolt;

import static java.util.Objects.requireNonNull;

import com.github.stephengold.joltjni.enumerate.EStateRecorderState;
import dev.detent.physics.HandleTable;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The joints of a simulation, and a copy of Jolt's list of their constraints. */
final class JoltJoints {
    final HandleTable<JoltJoint> table = new HandleTable<>();
    final BitSet present = new BitSet();

    private final JoltBodies bodies;
    private final List<JointPart> list = new ArrayList<>();
    private final List<JoltJoint> stepped = new ArrayList<>();
    private final List<SwingStop> swingStops = new ArrayList<>();
    private float lastSeconds = 1;

    /** The state of the constraints, from which loads are read. It is null until it is needed. */
    private @Nullable ConstraintStream stream;

    private record SwingStop(JoltJoint joint, JointPart part, Vector3fc axis) {}

    JoltJoints(JoltBodies bodies) {
        this.bodies = bodies;
    }

    JoltJoint add(JointId id, JointSpec spec, JointEnd first, JointEnd second) {
        JoltBody firstBody = bodies.table.get(requireNonNull(first.body()));
        JoltBody secondBody = second.body() == null ? null : bodies.table.get(second.body());
        JoltJoint joint = new JoltJoint(id, spec, first, second, firstBody, secondBody);
        table.put(id, joint);
        present.set(id.index());
        joint.forEachBody(body -> body.joints.add(joint));
        attach(joint);
        return joint;
    }

    JoltJoint remove(JointId id) {
        JoltJoint joint = table.remove(id);
        present.clear(id.index());
        joint.forEachBody(body -> body.joints.remove(joint));
        detach(joint);
        return joint;
    }

    /** Makes a joint's constraints. */
    void attach(JoltJoint joint) {
        joint.parts = JointParts.of(joint);
        joint.parts.forEach(this::addToList);
        joint.applyMotor();
    }

    /** Frees a joint's constraints. */
    void detach(JoltJoint joint) {
        joint.parts.forEach(this::removeFromList);
        joint.parts = List.of();
    }

    void beforeStep(float seconds) {
        lastSeconds = seconds;
        stepped.clear();
        table.forEach(joint -> {
            if (moves(joint.firstBody) || (joint.secondBody != null && moves(joint.secondBody))) {
                stepped.add(joint);
                joint.beforeStep(seconds);
                Vector3f axis = joint.leavingCone(seconds);
                if (axis != null) {
                    JointPart part = JointParts.swingStop(joint, axis, joint.swingSpeed(seconds));
                    swingStops.add(new SwingStop(joint, part, axis));
                    addToList(part);
                }
            }
        });
    }

    void afterStep(float seconds) {
        stream = null;
        stepped.forEach(joint -> joint.afterStep(seconds));
        for (SwingStop stop : swingStops) {
            if (stop.joint.spec.isBreakable()) {
                stop.axis.mul(stream().swingImpulse(stop.part), stop.joint.swingImpulse);
            }
        }
        swingStops.forEach(stop -> removeFromList(stop.part));
        swingStops.clear();
    }

    void load(JointId id, Vector3f force, Vector3f torque) {
        JoltJoint joint = table.get(id);
        force.zero();
        torque.set(joint.swingImpulse);
        joint.parts.forEach(part -> stream().addImpulses(joint, part, force, torque));
        force.div(lastSeconds);
        torque.div(lastSeconds);
    }

    /** The constraints' present state. */
    ConstraintStream readStream() {
        stream = null;
        return stream();
    }

    /** All constraints, by their joints' indices and then by role. */
    List<JointPart> partsInOrder() {
        List<JointPart> parts = new ArrayList<>(list.size());
        table.forEach(joint -> parts.addAll(joint.parts));
        return parts;
    }

    private ConstraintStream stream() {
        if (stream == null) {
            stream = new ConstraintStream(bodies.world.save(EStateRecorderState.Constraints), list);
        }
        return stream;
    }

    private boolean moves(JoltBody body) {
        return body.dynamic ? bodies.awake.get(body.index()) : bodies.targets.containsKey(body.index());
    }

    private void addToList(JointPart part) {
        stream = null;
        part.listIndex = list.size();
        list.add(part);
        bodies.world.system.addConstraint(part.constraint);
    }

    /** Jolt fills the gap with its last constraint. */
    private void removeFromList(JointPart part) {
        stream = null;
        bodies.world.system.removeConstraint(part.constraint);
        JointPart last = list.remove(list.size() - 1);
        if (last != part) {
            last.listIndex = part.listIndex;
            list.set(last.listIndex, last);
        }
        part.close();
    }
}
