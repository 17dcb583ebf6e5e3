package dev.detent.physics.step;

import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import java.util.Comparator;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A joint's identity inside the simulation. */
public final class SimulatedJoint {
    /** Gameplay's side of a joint. The step must not call it, since gameplay may be using it. */
    public interface Owner {
        /** Notes that the joint has broken, and returns what calls its listeners. */
        Runnable broke(float force, float torque);
    }

    /** The sort is stable, so the joints of one pair keep the order in which they were added. */
    static final Comparator<SimulatedJoint> BY_NAME = Comparator.<SimulatedJoint, String>comparing(
                    joint -> joint.first.name)
            .thenComparing(joint -> joint.second == null ? "" : joint.second.name);

    final JointId id;
    final JointSpec spec;
    final SimulatedBody first;

    /** Null for a joint to the world. */
    final @Nullable SimulatedBody second;

    final Owner owner;

    /** From its anchor to the point at which the backend holds it, in the first body's space. */
    final transient Vector3fc offset;

    /** The same in the joint's frame; null if the backend holds it at its anchor. */
    final transient @Nullable Vector3fc shift;

    // The load that was last measured, which only means something once it has broken.
    float force;
    float torque;

    boolean removed;

    SimulatedJoint(
            JointId id,
            JointSpec spec,
            SimulatedBody first,
            @Nullable SimulatedBody second,
            Owner owner,
            Vector3fc offset,
            @Nullable Vector3fc shift) {
        this.shift = shift;
        this.offset = offset;
        this.id = id;
        this.spec = spec;
        this.first = first;
        this.second = second;
        this.owner = owner;
    }

    /** Whether it was added with the motor of a spec. */
    public boolean hasMotorOf(JointSpec other) {
        return spec.motorSpeed() == other.motorSpeed() && spec.motorTorque() == other.motorTorque();
    }
}
