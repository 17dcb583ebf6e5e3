package dev.detent.plugin.physics.jolt;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.HandleTable;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.StateBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The joints of a simulation, and a copy of Jolt's list of their constraints. */
final class JoltJoints {
    final HandleTable<JoltJoint> table = new HandleTable<>();

    private final BitSet present = new BitSet();

    private final JoltBodies bodies;
    private final List<JointPart> list = new ArrayList<>();
    private final List<JoltJoint> stepped = new ArrayList<>();
    private final List<SwingStop> swingStops = new ArrayList<>();

    /** The state of the constraints, from which loads are read. It is taken from Jolt only when it is needed. */
    private final ConstraintStream stream = new ConstraintStream();

    private boolean streamIsCurrent;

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

        stepped.clear();
        table.forEach(joint -> {
            joint.solved = moves(joint.firstBody) || (joint.secondBody != null && moves(joint.secondBody));
            if (joint.solved) {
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
        streamIsCurrent = false;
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
        torque.zero();
        if (!joint.solved) {
            // A contact has woken its bodies during the step, and Jolt solves it only from the next one on.
            return;
        }
        torque.set(joint.swingImpulse);
        joint.parts.forEach(part -> stream().addImpulses(joint, part, force, torque));
        force.div(bodies.world.lastSeconds);
        torque.div(bodies.world.lastSeconds);
    }

    void save(StateBuffer state) {
        state.writeInt(present.cardinality());
        for (int index = present.nextSetBit(0); index >= 0; index = present.nextSetBit(index + 1)) {
            JoltJoint joint = table.atIndex(index);
            state.writeInt(index);
            state.writeInt(joint.id.generation());
            state.writeFloat(joint.motorSpeed);
            state.writeFloat(joint.motorTorque);
            state.writeFloat(joint.angle);
            for (int i = 0; i < joint.parts.size(); i++) {
                stream().saveImpulses(joint.parts.get(i), state);
            }
        }
    }

    void restore(StateBuffer state) {
        state.check(state.readInt() == present.cardinality(), "the number of joints is different");
        if (present.isEmpty()) {
            return;
        }
        streamIsCurrent = false;
        for (int index = present.nextSetBit(0); index >= 0; index = present.nextSetBit(index + 1)) {
            JoltJoint joint = table.atIndex(index);
            state.check(state.readInt() == index && state.readInt() == joint.id.generation(), "a joint has another id");
            joint.motorSpeed = state.readFloat(1e4f);
            joint.motorTorque = state.readFloat(1e12f);
            state.check(joint.motorTorque >= 0, "a motor's torque is negative");
            joint.angle = state.readFloat(10);
            for (int i = 0; i < joint.parts.size(); i++) {
                stream().readImpulses(joint.parts.get(i), state);
            }
        }
        stream.giveTo(bodies.world);
        // This comes last, since the stream has the motors from before the restore.
        for (int index = present.nextSetBit(0); index >= 0; index = present.nextSetBit(index + 1)) {
            table.atIndex(index).applyMotor();
        }
    }

    private ConstraintStream stream() {
        if (!streamIsCurrent) {
            stream.takeFrom(bodies.world, list);
            streamIsCurrent = true;
        }
        return stream;
    }

    private boolean moves(JoltBody body) {
        return body.dynamic ? bodies.awake.get(body.index()) : bodies.targets.containsKey(body.index());
    }

    private void addToList(JointPart part) {
        streamIsCurrent = false;
        part.listIndex = list.size();
        list.add(part);
        bodies.world.system.addConstraint(part.constraint);
    }

    /** Jolt fills the gap with its last constraint. */
    private void removeFromList(JointPart part) {
        streamIsCurrent = false;
        bodies.world.system.removeConstraint(part.constraint);
        JointPart last = list.remove(list.size() - 1);
        if (last != part) {
            last.listIndex = part.listIndex;
            list.set(last.listIndex, last);
        }
        part.close();
    }
}
