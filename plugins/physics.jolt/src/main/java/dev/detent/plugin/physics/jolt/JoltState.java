package dev.detent.plugin.physics.jolt;

import com.github.stephengold.joltjni.JobSystem;
import com.github.stephengold.joltjni.enumerate.EStateRecorderState;
import dev.detent.physics.JointId;
import dev.detent.physics.Motion;
import dev.detent.physics.StateBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Saves and restores a simulation, and moves it to a world with larger capacities, which is a save and a restore too.
 */
final class JoltState {
    /** Raise it when the format changes, or when a change to the backend or to Jolt gives other results. */
    private static final int VERSION = 1;

    private final JoltOptions options;
    private final JoltBodies bodies;
    private final JoltJoints joints;
    private final JoltTouches touches;
    private final SeamMap seams;
    private final StaleImpulses staleImpulses;
    private final JobSystem jobs;

    JoltState(
            JoltOptions options,
            JoltBodies bodies,
            JoltJoints joints,
            JoltTouches touches,
            SeamMap seams,
            StaleImpulses staleImpulses,
            JobSystem jobs) {
        this.options = options;
        this.bodies = bodies;
        this.joints = joints;
        this.touches = touches;
        this.seams = seams;
        this.staleImpulses = staleImpulses;
        this.jobs = jobs;
    }

    void save(StateBuffer state) {
        state.writeInt(VERSION);
        state.writeBytes(bodies.world.save(EStateRecorderState.Contacts));
        state.writeBytes(bodies.world.save(BodyStream.PARTS));
        bodies.forEach(bodies.present, body -> state.writeInt(body.id.generation()));
        for (BitSet set : List.of(bodies.uncached, touches.watched, touches.contactsDue, touches.overlapsDue)) {
            state.writeBytes(set.toByteArray());
        }
        state.writeInt(bodies.targets.size());
        bodies.targets.forEach((index, target) -> {
            Vector3fc to = target.position();
            Quaternionfc turn = target.rotation();
            state.writeInt(index);
            for (float value : new float[] {to.x(), to.y(), to.z(), turn.x(), turn.y(), turn.z(), turn.w()}) {
                state.writeFloat(value);
            }
        });
        state.writeInt(staleImpulses.removedMasses.size());
        staleImpulses.removedMasses.forEach((index, mass) -> {
            state.writeInt(index);
            state.writeFloat(mass);
        });
        long[] pairs = touches.pairs();
        state.writeInt(pairs.length);
        for (long pair : pairs) {
            state.writeInt((int) (pair >> 32));
            state.writeInt((int) pair);
        }
        saveJoints(state);
    }

    boolean restore(StateBuffer state) {
        if (state.readInt() != VERSION) {
            return false;
        }
        restore(state, bodies.world.bodyCapacity, bodies.world.contactCapacity);
        return true;
    }

    /** Goes on exactly, in a world with other capacities. */
    void resize(int bodyCapacity, int contactCapacity) {
        StateBuffer state = new StateBuffer();
        save(state);
        resizeAndRestore(state, bodyCapacity, contactCapacity);
    }

    /** Goes back to one of its own states, in a world with other capacities. */
    void resizeAndRestore(StateBuffer state, int bodyCapacity, int contactCapacity) {
        state.rewind();
        state.readInt();
        restore(state, bodyCapacity, contactCapacity);
    }

    private void restore(StateBuffer state, int bodyCapacity, int contactCapacity) {
        byte[] contacts = state.readBytes();
        int needed = ContactStream.check(contacts);
        int room = needed > contactCapacity ? Math.min(2 * needed, JoltWorld.MAX_CONTACTS) : contactCapacity;
        if (bodyCapacity != bodies.world.bodyCapacity || room != bodies.world.contactCapacity) {
            replaceWorld(bodyCapacity, room);
        }
        if (bodies.anyUncached) {
            clearCacheMarks();
        }
        byte[] bodyBytes = state.readBytes();
        BodyStream.read(bodyBytes, bodies, seams::changed);
        bodies.forEach(
                bodies.present, body -> state.check(state.readInt() == body.id.generation(), "a body has another id"));
        // This comes before the poses, as it can turn a coordinate of -0 into 0.
        bodies.forEach(readSet(state, new BitSet()), bodies::forgetContacts);
        bodies.world.restore(bodyBytes);
        bodies.world.restore(contacts);
        readSet(state, touches.watched);
        readSet(state, touches.contactsDue);
        readSet(state, touches.overlapsDue);
        restoreTargets(state);
        staleImpulses.removedMasses.clear();
        for (int count = readCount(state); count > 0; count--) {
            staleImpulses.removedMasses.put(
                    state.readInt(0, JoltWorld.MAX_BODIES), state.readFloat(StaleImpulses.IMMOVABLE));
        }
        touches.clearPairs();
        for (int count = readCount(state); count > 0; count--) {
            JoltBody one = readBody(state);
            JoltBody other = readBody(state);
            state.check(one.index() < other.index() && touches.isWanted(one, other), "a pair cannot touch");
            touches.setTouching(one, other, true);
        }
        restoreJoints(state);
        state.check(state.remaining() == 0, "there are bytes left over");
    }

    private void replaceWorld(int bodyCapacity, int contactCapacity) {
        joints.table.forEach(joints::detach);
        List<JoltBody> all = new ArrayList<>();
        bodies.table.forEach(all::add);
        bodies.world.close();
        bodies.world = new JoltWorld(options, bodyCapacity, contactCapacity);
        all.forEach(bodies::moveToNewWorld);
        // The poses may have been rounded on the way, so the restore must not take any for unchanged.
        all.forEach(seams::changed);
        joints.table.forEach(joints::attach);
    }

    /** Only a step clears Jolt's marks on the bodies whose cached contacts are not to be used. An empty one will do. */
    private void clearCacheMarks() {
        bodies.forEach(bodies.awake, body -> bodies.world.bodies.deactivateBody(body.slot.id()));
        BindingGaps.removeContactListener(bodies.world.system);
        bodies.world.step(1f / 60, jobs);
        bodies.uncached.clear();
        bodies.anyUncached = false;
    }

    private void restoreTargets(StateBuffer state) {
        bodies.targets.clear();
        for (int count = readCount(state); count > 0; count--) {
            JoltBody body = readBody(state);
            float limit = JoltBody.FURTHEST / 4;
            Vector3f position = new Vector3f(state.readFloat(limit), state.readFloat(limit), state.readFloat(limit));
            Quaternionf rotation =
                    new Quaternionf(state.readFloat(2), state.readFloat(2), state.readFloat(2), state.readFloat(2));
            state.check(
                    body.spec.motion() == Motion.KINEMATIC && JoltBodies.isSound(position, rotation),
                    "a target is wrong");
            bodies.targets.put(body.index(), new JoltBodies.KinematicTarget(position, rotation));
        }
    }

    private void saveJoints(StateBuffer state) {
        state.writeInt(joints.present.cardinality());
        if (joints.present.isEmpty()) {
            return;
        }
        joints.table.forEach(joint -> {
            state.writeInt(joint.id.index());
            state.writeInt(joint.id.generation());
            state.writeFloat(joint.motorSpeed);
            state.writeFloat(joint.motorTorque);
            state.writeFloat(joint.angle);
        });
        state.writeBytes(joints.readStream().impulses(joints.partsInOrder()));
    }

    private void restoreJoints(StateBuffer state) {
        state.check(state.readInt() == joints.present.cardinality(), "the number of joints is different");
        if (joints.present.isEmpty()) {
            return;
        }
        joints.table.forEach(joint -> {
            state.check(new JointId(state.readInt(), state.readInt()).equals(joint.id), "a joint has another id");
            joint.motorSpeed = state.readFloat(1e4f);
            joint.motorTorque = state.readFloat(1e12f);
            state.check(joint.motorTorque >= 0, "a motor's torque is negative");
            joint.angle = state.readFloat(10);
            joint.applyMotor();
        });
        List<JointPart> parts = joints.partsInOrder();
        byte[] impulses = state.readBytes();
        state.check(impulses.length == ConstraintStream.impulseBytes(parts), "the joints are of other kinds");
        bodies.world.restore(joints.readStream().withImpulses(parts, impulses));
    }

    private BitSet readSet(StateBuffer state, BitSet dest) {
        byte[] bytes = state.readBytes();
        state.check(bytes.length <= bodies.present.length() / Byte.SIZE + 1, "a set of bodies is too long");
        BitSet read = BitSet.valueOf(bytes);
        dest.clear();
        dest.or(read);
        read.andNot(bodies.present);
        state.check(read.isEmpty(), "a body is missing");
        return dest;
    }

    private JoltBody readBody(StateBuffer state) {
        int index = state.readInt(0, JoltWorld.MAX_BODIES);
        state.check(bodies.present.get(index), "a body is missing");
        return bodies.at(index);
    }

    private static int readCount(StateBuffer state) {
        return state.readInt(0, state.remaining());
    }
}
