package dev.detent.physics.step;

import dev.detent.physics.BodyId;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.Simulation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Adds and removes the simulation's joints and ignored pairs, and knows which pairs of bodies do not collide. */
public final class SimulatedLinks {
    private final Simulation simulation;
    private final HandlePool<JointId> jointIds = new HandlePool<>(JointId::new);
    private final Set<BodyIndexPair> ignored = new HashSet<>();

    /** The joints whose two bodies do not collide, and how many of them each pair has. */
    private final Map<JointId, BodyIndexPair> nonCollidingJoints = new HashMap<>();

    private final Map<BodyIndexPair, Integer> nonCollidingJointCounts = new HashMap<>();

    SimulatedLinks(Simulation simulation) {
        this.simulation = simulation;
    }

    public JointId addJoint(JointSpec spec, JointEnd first, JointEnd second) {
        JointId id = jointIds.allocate(free -> simulation.addJoint(free, spec, first, second));
        BodyId one = first.body();
        BodyId other = second.body();
        if (one != null && other != null && !spec.hasCollision()) {
            nonCollidingJoints.put(id, BodyIndexPair.of(one, other));
            nonCollidingJointCounts.merge(BodyIndexPair.of(one, other), 1, Integer::sum);
        }
        return id;
    }

    public void removeJoint(JointId id) {
        simulation.removeJoint(id);
        jointIds.free(id);
        BodyIndexPair pair = nonCollidingJoints.remove(id);
        if (pair != null) {
            nonCollidingJointCounts.computeIfPresent(pair, (key, count) -> count == 1 ? null : count - 1);
        }
    }

    /** Gives a hinge the motor of a spec. */
    public void setMotor(JointId id, JointSpec spec) {
        simulation.setMotor(id, spec.motorSpeed(), spec.motorTorque());
    }

    public void setIgnored(SimulatedBody one, SimulatedBody other, boolean on) {
        BodyIndexPair pair = BodyIndexPair.of(one.id, other.id);
        if (on ? ignored.add(pair) : ignored.remove(pair)) {
            simulation.setIgnored(one.id, other.id, on);
        }
    }

    public boolean areIgnored(SimulatedBody one, SimulatedBody other) {
        return !ignored.isEmpty() && ignored.contains(BodyIndexPair.of(one.id, other.id));
    }

    /** Whether two bodies ignore each other, or have a joint that keeps them from meeting. */
    boolean suppressesContact(SimulatedBody one, SimulatedBody other) {
        return areIgnored(one, other) || nonCollidingJointCounts.containsKey(BodyIndexPair.of(one.id, other.id));
    }

    private record BodyIndexPair(int low, int high) {
        static BodyIndexPair of(BodyId one, BodyId other) {
            return new BodyIndexPair(Math.min(one.index(), other.index()), Math.max(one.index(), other.index()));
        }
    }
}
