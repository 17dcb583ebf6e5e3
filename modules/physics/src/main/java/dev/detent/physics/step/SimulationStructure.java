package dev.detent.physics.step;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Handle;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.Simulation;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A backend's simulation, with a record of its bodies, joints and ignored pairs. A saved state leaves those out, so a
 * restore first makes them what they were. Every change of them must go through this class.
 */
final class SimulationStructure {
    /** One instance of an id stands for one addition: a future that was rewound may have had an equal id. */
    private record BodyEntry(BodyId id, BodySpec spec, BodyPose addedAt) {}

    /** A class, since entries are told apart by identity. */
    private static final class JointEntry {
        final JointId id;
        final JointSpec spec;
        final JointEnd first;
        final JointEnd second;

        JointEntry(JointId id, JointSpec spec, JointEnd first, JointEnd second) {
            this.id = id;
            this.spec = spec;
            this.first = first;
            this.second = second;
        }
    }

    /** The first has the lower index. */
    private record IgnoredEntry(BodyId first, BodyId second) {}

    /** The structure at one moment. Snapshots share one for as long as nothing changes. */
    static final class Copy {
        private final @Nullable BodyEntry[] bodies;
        private final @Nullable JointEntry[] joints;
        private final Set<IgnoredEntry> ignored;

        private Copy(@Nullable BodyEntry[] bodies, @Nullable JointEntry[] joints, Set<IgnoredEntry> ignored) {
            this.bodies = bodies;
            this.joints = joints;
            this.ignored = ignored;
        }
    }

    final PhysicsBackend backend;
    final Simulation simulation;

    // By index.
    private @Nullable BodyEntry[] bodies = {};
    private @Nullable JointEntry[] joints = {};

    private final Set<IgnoredEntry> ignored = new LinkedHashSet<>();

    // Each is null once it is out of date.
    private @Nullable Copy latest;
    private @Nullable Set<IgnoredEntry> latestIgnored;

    SimulationStructure(PhysicsBackend backend, Simulation simulation) {
        this.backend = backend;
        this.simulation = simulation;
    }

    void addBody(BodyId id, BodySpec spec, BodyPose pose) {
        add(new BodyEntry(id, spec, new BodyPose().set(pose)));
    }

    void removeBody(BodyId id) {
        simulation.removeBody(id);
        setBody(id.index(), null);
    }

    /** Gives a body a spec that differs from its own only in the shape. */
    void reshape(BodyId id, BodySpec spec) {
        simulation.setShape(id, spec.shape());
        BodyEntry old = requireNonNull(bodies[id.index()]);
        setBody(id.index(), new BodyEntry(old.id, spec, old.addedAt));
    }

    void addJoint(JointId id, JointSpec spec, JointEnd first, JointEnd second) {
        add(new JointEntry(id, spec, first, second));
    }

    void removeJoint(JointId id) {
        simulation.removeJoint(id);
        joints[id.index()] = null;
        latest = null;
    }

    void setIgnored(BodyId one, BodyId other, boolean on) {
        simulation.setIgnored(one, other, on);
        IgnoredEntry pair = one.index() < other.index() ? new IgnoredEntry(one, other) : new IgnoredEntry(other, one);
        if (on) {
            ignored.add(pair);
        } else {
            ignored.remove(pair);
        }
        latest = null;
        latestIgnored = null;
    }

    Copy copy() {
        if (latestIgnored == null) {
            latestIgnored = new LinkedHashSet<>(ignored);
        }
        if (latest == null) {
            latest = new Copy(bodies.clone(), joints.clone(), latestIgnored);
        }
        return latest;
    }

    /** Makes the structure that of a copy, which may be from another simulation. What is in both stays. */
    void changeTo(Copy wanted) {
        if (wanted == latest) {
            return;
        }
        for (JointEntry joint : joints) {
            if (joint != null && joint != at(wanted.joints, joint.id)) {
                removeJoint(joint.id);
            }
        }
        for (IgnoredEntry pair : List.copyOf(ignored)) {
            if (!wanted.ignored.contains(pair) || !stays(pair.first, wanted) || !stays(pair.second, wanted)) {
                setIgnored(pair.first, pair.second, false);
            }
        }
        changeBodies(wanted);
        for (JointEntry joint : wanted.joints) {
            if (joint != null && at(joints, joint.id) == null) {
                add(joint);
            }
        }
        for (IgnoredEntry pair : wanted.ignored) {
            if (!ignored.contains(pair)) {
                setIgnored(pair.first, pair.second, true);
            }
        }
        latest = wanted;
    }

    private void changeBodies(Copy wanted) {
        for (BodyEntry body : bodies) {
            if (body != null && !stays(body.id, wanted)) {
                removeBody(body.id);
            }
        }
        for (BodyEntry body : wanted.bodies) {
            if (body != null) {
                BodyEntry present = at(bodies, body.id);
                if (present == null) {
                    add(body);
                } else if (present.spec != body.spec) {
                    reshape(body.id, body.spec);
                }
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // See BodyEntry.
    private boolean stays(BodyId id, Copy wanted) {
        BodyEntry there = at(wanted.bodies, id);
        return there != null && there.id == requireNonNull(bodies[id.index()]).id;
    }

    private void add(BodyEntry body) {
        simulation.addBody(body.id, body.spec, body.addedAt.position, body.addedAt.rotation);
        setBody(body.id.index(), body);
    }

    private void add(JointEntry joint) {
        simulation.addJoint(joint.id, joint.spec, joint.first, joint.second);
        if (joints.length <= joint.id.index()) {
            joints = Arrays.copyOf(joints, 2 * joint.id.index() + 1);
        }
        joints[joint.id.index()] = joint;
        latest = null;
    }

    private void setBody(int index, @Nullable BodyEntry body) {
        if (bodies.length <= index) {
            bodies = Arrays.copyOf(bodies, 2 * index + 1);
        }
        bodies[index] = body;
        latest = null;
    }

    private static <T> @Nullable T at(@Nullable T[] entries, Handle id) {
        return id.index() < entries.length ? entries[id.index()] : null;
    }
}
