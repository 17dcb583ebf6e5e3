package dev.detent.plugin.physics.ode;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.BodyId;
import dev.detent.physics.Handle;
import dev.detent.physics.HandleTable;
import dev.detent.physics.JointId;
import dev.detent.physics.Motion;
import dev.detent.physics.StateBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Saves and restores a simulation's state. Beside the numbers, that is every order which reaches the solver: of the
 * tree's leaves, of each body's pairs and joints, of the awake bodies, and of ODE's copies. ODE itself keeps nothing
 * else from one step to the next.
 */
final class OdeState {
    /** Raise it when the layout changes, or when a step gives other results. */
    private static final int VERSION = 1;

    private final HandleTable<OdeBody> bodies;
    private final HandleTable<OdeJoint> joints;
    private final OdeScene scene;
    private final KinematicTargets kinematicTargets;
    private final OdeSolver solver;

    // What a save or a restore works with.
    private final List<OdeBody> allBodies = new ArrayList<>();
    private final List<OdeJoint> allJoints = new ArrayList<>();
    private final List<ContactPair> pairs = new ArrayList<>();
    private final Vector3d position = new Vector3d();
    private final Quaterniond rotation = new Quaterniond();

    OdeState(
            HandleTable<OdeBody> bodies,
            HandleTable<OdeJoint> joints,
            OdeScene scene,
            KinematicTargets kinematicTargets,
            OdeSolver solver) {
        this.bodies = bodies;
        this.joints = joints;
        this.scene = scene;
        this.kinematicTargets = kinematicTargets;
        this.solver = solver;
    }

    void save(StateBuffer state) {
        state.writeInt(VERSION);
        StateNumbers.write(state, scene.gravity);
        listStructure();
        state.writeInt(allBodies.size());
        state.writeInt(allJoints.size());
        for (OdeJoint joint : allJoints) {
            writeHandle(state, joint.id);
            joint.save(state);
        }
        for (OdeBody body : allBodies) {
            writeHandle(state, body.id);
            body.save(state);
            if (!body.joints.isEmpty()) {
                body.joints.forEach(joint -> state.writeInt(joint.id.index()));
            }
        }
        scene.broadPhase.tree.save(state, body -> state.writeInt(body.id.index()));
        savePairs(state);
        writeBodies(state, scene.awake);
        writeBodies(state, scene.changed);
        writeBodies(state, solver.copiedBodies());
        state.writeInt(solver.steps);
        writeBodies(state, kinematicTargets.bodies());
        kinematicTargets.saveTargets(state);
    }

    boolean restore(StateBuffer state) {
        if (state.readInt() != VERSION) {
            return false;
        }
        StateNumbers.read(state, scene.gravity);
        state.check(scene.gravity.length() < 1e5, "the gravity is out of range");
        listStructure();
        state.check(state.readInt() == allBodies.size(), "the number of bodies differs");
        state.check(state.readInt() == allJoints.size(), "the number of joints differs");
        for (OdeJoint joint : allJoints) {
            state.check(joint.id.equals(new JointId(state.readInt(), state.readInt())), "a joint has another id");
            joint.restore(state);
        }
        for (OdeBody body : allBodies) {
            state.check(body.id.equals(new BodyId(state.readInt(), state.readInt())), "a body has another id");
            body.restore(state, position, rotation);
            restoreJointOrder(state, body);
        }
        scene.broadPhase.tree.restore(state, allBodies.size(), () -> read(state, bodies));
        restorePairs(state);
        readBodies(state, scene.awake, OdeBody::isDynamic);
        readBodies(state, scene.changed, body -> !body.isDynamic());
        List<OdeBody> listed = new ArrayList<>();
        readBodies(state, listed, scene.awake::contains);
        solver.copyAgain(listed);
        solver.steps = state.readInt();
        readBodies(state, listed, body -> body.spec.motion() == Motion.KINEMATIC);
        kinematicTargets.restoreTargets(state, listed);
        return true;
    }

    private void restoreJointOrder(StateBuffer state, OdeBody body) {
        for (int left = body.joints.size(); left > 0; left--) {
            OdeJoint joint = read(state, joints);
            state.check(body.joints.remove(joint), "a body lists another's joint");
            body.joints.add(joint);
        }
    }

    /** Adding the pairs again from the oldest on gives each body its own in their old order. */
    private void savePairs(StateBuffer state) {
        for (OdeBody body : allBodies) {
            Map<OdeBody, ContactPair> own = scene.touches.pairsOf(body);
            // Even an empty map would allocate an iterator.
            if (!own.isEmpty()) {
                for (ContactPair pair : own.values()) {
                    if (pair.first == body) {
                        pairs.add(pair);
                    }
                }
            }
        }
        pairs.sort(Comparator.comparingLong(pair -> pair.serial));
        state.writeInt(pairs.size());
        for (ContactPair pair : pairs) {
            writeEnds(state, pair);
            pair.save(state);
        }
        pairs.clear();
        state.writeInt(scene.touches.changed().size());
        scene.touches.changed().forEach(pair -> writeEnds(state, pair));
    }

    private void restorePairs(StateBuffer state) {
        scene.touches.clear();
        for (int left = state.readInt(0, state.remaining()); left > 0; left--) {
            OdeBody first = read(state, bodies);
            OdeBody second = read(state, bodies);
            state.check(
                    first != second && !second.spec.isTrigger() && (first.spec.isTrigger() || first.isDynamic()),
                    "two bodies that cannot touch are a pair");
            state.check(scene.touches.get(first, second) == null, "a pair is listed twice");
            ContactPair pair = ContactPair.of(first, second);
            pair.restore(state);
            scene.addPair(pair);
        }
        for (int left = state.readInt(0, state.remaining()); left > 0; left--) {
            ContactPair pair = scene.touches.get(read(state, bodies), read(state, bodies));
            state.check(pair != null, "a changed pair is missing");
            scene.touches.markChanged(requireNonNull(pair));
        }
    }

    private void readBodies(StateBuffer state, Collection<OdeBody> dest, Predicate<OdeBody> belongs) {
        dest.clear();
        for (int left = state.readInt(0, state.remaining()); left > 0; left--) {
            OdeBody body = read(state, bodies);
            state.check(belongs.test(body), "a body is in the wrong list");
            dest.add(body);
        }
    }

    private static void writeBodies(StateBuffer state, Collection<OdeBody> listed) {
        state.writeInt(listed.size());
        listed.forEach(body -> state.writeInt(body.id.index()));
    }

    private static void writeEnds(StateBuffer state, ContactPair pair) {
        state.writeInt(pair.first.id.index());
        state.writeInt(pair.second.id.index());
    }

    private static void writeHandle(StateBuffer state, Handle handle) {
        state.writeInt(handle.index());
        state.writeInt(handle.generation());
    }

    private static <T> T read(StateBuffer state, HandleTable<T> table) {
        int index = state.readInt();
        state.check(table.hasIndex(index), "nothing has an index that is listed");
        return table.atIndex(index);
    }

    private void listStructure() {
        allBodies.clear();
        bodies.forEach(allBodies::add);
        allJoints.clear();
        joints.forEach(allJoints::add);
    }
}
