package dev.detent.physics.step;

import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.Simulation;
import java.util.HashSet;
import java.util.Set;

/** The joints and the ignored pairs of a simulation. */
public final class Ties {
    private final Simulation simulation;
    private final Handles<JointId> jointIds = new Handles<>(JointId::new);
    private final Set<Pair> ignored = new HashSet<>();

    Ties(Simulation simulation) {
        this.simulation = simulation;
    }

    /** Adds a joint. */
    public JointId addJoint(JointSpec spec, JointEnd first, JointEnd second) {
        return jointIds.take(id -> simulation.addJoint(id, spec, first, second));
    }

    /** Removes a joint. */
    public void removeJoint(JointId id) {
        simulation.removeJoint(id);
        jointIds.giveBack(id);
    }

    /** Gives a hinge the motor of a spec. */
    public void setMotor(JointId id, JointSpec spec) {
        simulation.setMotor(id, spec.motorSpeed(), spec.motorTorque());
    }

    /** Has two bodies ignore each other, or undoes that. */
    public void setIgnored(Track one, Track other, boolean on) {
        Pair pair = Pair.of(one, other);
        if (on ? ignored.add(pair) : ignored.remove(pair)) {
            simulation.setIgnored(one.id, other.id, on);
        }
    }

    /** Whether two bodies ignore each other. */
    public boolean areIgnored(Track one, Track other) {
        return !ignored.isEmpty() && ignored.contains(Pair.of(one, other));
    }

    private record Pair(int low, int high) {
        static Pair of(Track one, Track other) {
            return new Pair(Math.min(one.id.index(), other.id.index()), Math.max(one.id.index(), other.id.index()));
        }
    }
}
