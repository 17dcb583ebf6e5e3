package dev.detent.plugin.physics.jolt;

import com.github.stephengold.joltjni.enumerate.EStateRecorderState;
import dev.detent.physics.StateBuffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Saves and restores the gravity and the bodies' motion. A body that rests costs only the copying of its pose.
 *
 * <p>Jolt can only save all bodies, and slowly, but it can restore any few of them. So a save is written from the
 * backend's exact copies, with the poses in a flat table that is kept up to date. A restore compares two such tables,
 * and writes a stream for Jolt with the bodies that differ or are awake. Jolt never sees a stranger's bytes for these.
 */
final class BodyStates {
    /** A generation, a centre and a rotation. They are all zero at an index that has no body. */
    private static final int POSE_BYTES = 32;

    /** In Jolt's stream: the parts, the last step's length, the gravity and the number of bodies. */
    private static final int HEADER_BYTES = 21;

    /** In Jolt's stream: an id, whether it is awake, a pose, velocities, and then {@link #UNUSED}. */
    private static final int BODY_BYTES = 134;

    /** A force, a torque, a sleep timer, and the permission to sleep, none of which a body has between steps. */
    private static final byte[] UNUSED = new byte[77];

    private final JoltBodies bodies;
    private final SeamMap seams;
    private final JoltStream stream = new JoltStream();

    /** By index. It is out of date for {@link JoltBodies#newPoses}. */
    private ByteBuffer poses = ByteBuffer.allocate(0);

    // What a restore works with.
    private ByteBuffer savedPoses = ByteBuffer.allocate(0);
    private final BitSet changed = new BitSet();
    private final Vector3f centre = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();

    BodyStates(JoltBodies bodies, SeamMap seams) {
        this.bodies = bodies;
        this.seams = seams;
    }

    void save(StateBuffer state) {
        state.writeFloat(bodies.world.lastSeconds);
        JoltStateNumbers.write(state, bodies.gravity);
        int length = updatePoses();
        state.writeInt(length);
        state.writeBytes(poses.array(), 0, length);
        state.writeInt(bodies.awake.cardinality());
        for (int index = bodies.awake.nextSetBit(0); index >= 0; index = bodies.awake.nextSetBit(index + 1)) {
            JoltBody body = bodies.at(index);
            state.writeInt(index);
            JoltStateNumbers.write(state, body.velocity);
            JoltStateNumbers.write(state, body.spin);
            body.sleepTimer.save(state);
        }
    }

    void restore(StateBuffer state) {
        float lastSeconds = state.readFloat(2);
        state.check(lastSeconds == 0 || lastSeconds >= 1e-6f, "the last step is too short");
        bodies.world.lastSeconds = lastSeconds;
        state.check(JoltStateNumbers.read(state, bodies.gravity).length() <= 2e4f, "the gravity is out of range");
        changed.clear();
        restorePoses(state);
        restoreAwakeBodies(state);
        giveChangesToJolt();
    }

    /** Returns how many bytes of the table are in use. */
    private int updatePoses() {
        BitSet stale = bodies.newPoses;
        int needed = POSE_BYTES * stale.length();
        if (poses.capacity() < needed) {
            poses = ByteBuffer.wrap(Arrays.copyOf(poses.array(), 2 * needed)).order(ByteOrder.LITTLE_ENDIAN);
        }
        for (int index = stale.nextSetBit(0); index >= 0; index = stale.nextSetBit(index + 1)) {
            if (bodies.present.get(index)) {
                JoltBody body = bodies.at(index);
                putPose(poses.position(POSE_BYTES * index).putInt(body.id.generation()), body);
            } else {
                Arrays.fill(poses.array(), POSE_BYTES * index, POSE_BYTES * (index + 1), (byte) 0);
            }
        }
        stale.clear();
        return POSE_BYTES * bodies.present.length();
    }

    private void restorePoses(StateBuffer state) {
        int length = updatePoses();
        state.check(state.readInt() == length, "the bodies are other ones");
        if (savedPoses.capacity() < length) {
            savedPoses = ByteBuffer.allocate(poses.capacity()).order(ByteOrder.LITTLE_ENDIAN);
        }
        state.readBytes(savedPoses.array(), 0, length);
        for (int at = 0; ; at = savedPoses.position()) {
            int equal = Arrays.mismatch(poses.array(), at, length, savedPoses.array(), at, length);
            if (equal < 0) {
                return;
            }
            restorePose(state, (at + equal) / POSE_BYTES);
        }
    }

    private void restorePose(StateBuffer state, int index) {
        ByteBuffer saved = savedPoses.position(POSE_BYTES * index);
        state.check(
                bodies.present.get(index)
                        && saved.getInt() == bodies.at(index).id.generation(),
                "a body has another id");
        centre.set(saved.getFloat(), saved.getFloat(), saved.getFloat());
        rotation.set(saved.getFloat(), saved.getFloat(), saved.getFloat(), saved.getFloat());
        state.check(JoltBodies.isSound(centre, rotation), "a pose is out of range");
        bodies.poseChanged(bodies.at(index), centre, rotation);
        seams.changed(bodies.at(index));
        changed.set(index);
    }

    private void restoreAwakeBodies(StateBuffer state) {
        BitSet awake = bodies.awake;
        for (int index = awake.nextSetBit(0); index >= 0; index = awake.nextSetBit(index + 1)) {
            bodies.at(index).velocity.zero();
            bodies.at(index).spin.zero();
        }
        changed.or(awake);
        awake.clear();
        for (int count = state.readInt(0, state.remaining()); count > 0; count--) {
            JoltBody body = bodies.readBody(state);
            JoltStateNumbers.read(state, body.velocity);
            JoltStateNumbers.read(state, body.spin);
            state.check(body.dynamic && JoltBodies.isSound(body.velocity, body.spin), "a body cannot move like that");
            body.sleepTimer.restore(state);
            awake.set(body.index());
        }
        changed.or(awake);
    }

    private void giveChangesToJolt() {
        int count = changed.cardinality();
        ByteBuffer bytes = stream.start(HEADER_BYTES + count * BODY_BYTES);
        bytes.put((byte) (EStateRecorderState.Global | EStateRecorderState.Bodies));
        put(bytes.putFloat(bodies.world.lastSeconds), bodies.gravity);
        bytes.putInt(count);
        int firstId = bodies.world.sentinel.id().getIndexAndSequenceNumber() + 1;
        for (int index = changed.nextSetBit(0); index >= 0; index = changed.nextSetBit(index + 1)) {
            JoltBody body = bodies.at(index);
            bytes.putInt(firstId + index).put((byte) (bodies.awake.get(index) ? 1 : 0));
            putPose(bytes, body);
            put(bytes, body.velocity);
            put(bytes, body.spin);
            bytes.put(UNUSED);
        }
        stream.giveTo(bodies.world);
    }

    private static void putPose(ByteBuffer bytes, JoltBody body) {
        put(bytes, body.centre);
        Quaternionf turn = body.rotation;
        bytes.putFloat(turn.x).putFloat(turn.y).putFloat(turn.z).putFloat(turn.w);
    }

    private static void put(ByteBuffer bytes, Vector3f vector) {
        bytes.putFloat(vector.x).putFloat(vector.y).putFloat(vector.z);
    }
}
