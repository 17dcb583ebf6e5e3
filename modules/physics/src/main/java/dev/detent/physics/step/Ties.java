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

/** The joints and the ignored pairs of a simulation. */
public final class Ties {
    private final Simulation simulation;
    private final Handles<JointId> jointIds = new Handles<>(JointId::new);
    private final Set<Pair> ignored = new HashSet<>();

    /** The joints whose two bodies do not collide, and how many of them each pair has. */
    private final Map<JointId, Pair> separators = new HashMap<>();

    private final Map<Pair, Integer> separatorCounts = new HashMap<>();

    Ties(Simulation simulation) {
        this.simulation = simulation;
    }

    /** Adds a joint. */
    public JointId addJoint(JointSpec spec, JointEnd first, JointEnd second) {
        JointId id = jointIds.take(free -> simulation.addJoint(free, spec, first, second));
        BodyId one = first.body();
        BodyId other = second.body();
        if (one != null && other != null && !spec.hasCollision()) {
            separators.put(id, Pair.of(one, other));
            separatorCounts.merge(Pair.of(one, other), 1, Integer::sum);
        }
        return id;
    }

    /** Removes a joint. */
    public void removeJoint(JointId id) {
        simulation.removeJoint(id);
        jointIds.giveBack(id);
        Pair pair = separators.remove(id);
        if (pair != null) {
            separatorCounts.computeIfPresent(pair, (key, count) -> count == 1 ? null : count - 1);
        }
    }

    /** Gives a hinge the motor of a spec. */
    public void setMotor(JointId id, JointSpec spec) {
        simulation.setMotor(id, spec.motorSpeed(), spec.motorTorque());
    }

    /** Has two bodies ignore each other, or undoes that. */
    public void setIgnored(Track one, Track other, boolean on) {
        Pair pair = Pair.of(one.id, other.id);
        if (on ? ignored.add(pair) : ignored.remove(pair)) {
            simulation.setIgnored(one.id, other.id, on);
        }
    }

    /** Whether two bodies ignore each other. */
    public boolean areIgnored(Track one, Track other) {
        return !ignored.isEmpty() && ignored.contains(Pair.of(one.id, other.id));
    }

    /** Whether two bodies ignore each other, or have a joint that keeps them from meeting. */
    boolean keepApart(Track one, Track other) {
        return areIgnored(one, other) || separatorCounts.containsKey(Pair.of(one.id, other.id));
    }

    private record Pair(int low, int high) {
        static Pair of(BodyId one, BodyId other) {
            return new Pair(Math.min(one.index(), other.index()), Math.max(one.index(), other.index()));
        }
    }
}
