package dev.detent.plugin.physics.jolt;

import com.github.stephengold.joltjni.enumerate.EStateRecorderState;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Reads Jolt's bytes for its last step's length, its gravity and its bodies, which Jolt itself reads without any check.
 * Each body has its id, whether it is awake, its pose, velocities, force and torque, and what decides when it sleeps.
 */
final class BodyStream {
    static final int PARTS = EStateRecorderState.Global | EStateRecorderState.Bodies;

    private static final int HEADER_BYTES = 21;
    private static final int BODY_BYTES = 134;
    private static final int FORCE_BYTES = 24;
    private static final int SLEEP_BYTES = 52;

    private final ByteBuffer bytes;
    private final Vector3f centre = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f velocity = new Vector3f();
    private final Vector3f spin = new Vector3f();

    private BodyStream(byte[] stream) {
        bytes = ByteBuffer.wrap(stream).order(ByteOrder.LITTLE_ENDIAN);
    }

    /**
     * Checks that the bytes fit the present bodies, and copies their poses and wakefulness to the backend's records.
     *
     * @param moved is given the bodies whose poses were different
     * @throws IllegalArgumentException if they are damaged
     */
    static void read(byte[] stream, JoltBodies bodies, Consumer<JoltBody> moved) {
        int count = bodies.present.cardinality() + 1;
        require(stream.length == HEADER_BYTES + (long) count * BODY_BYTES);
        BodyStream reader = new BodyStream(stream);
        reader.readHeader(count);
        int firstId = bodies.world.sentinel.id().getIndexAndSequenceNumber();
        require(reader.readBody(firstId, false, false));
        bodies.forEach(bodies.present, body -> {
            boolean awake =
                    reader.readBody(firstId + 1 + body.index(), body.dynamic, !body.dynamic || body.spec.maySleep());
            require(body.dynamic || !awake);
            bodies.awake.set(body.index(), awake);
            body.velocity.set(reader.velocity);
            body.spin.set(reader.spin);
            if (!body.centre.equals(reader.centre) || !body.rotation.equals(reader.rotation)) {
                bodies.poseChanged(body, reader.centre, reader.rotation);
                moved.accept(body);
            }
        });
    }

    private void readHeader(int count) {
        require(bytes.get() == PARTS);
        float lastSeconds = bytes.getFloat();
        require(lastSeconds == 0 || (lastSeconds >= 1e-6f && lastSeconds <= 2));
        require(read(centre).length() <= 2e4f);
        require(bytes.getInt() == count);
    }

    /** Returns whether it is awake. */
    private boolean readBody(int id, boolean dynamic, boolean maySleep) {
        require(bytes.getInt() == id);
        byte awake = bytes.get();
        require(awake == 0 || awake == 1);
        read(centre);
        rotation.set(bytes.getFloat(), bytes.getFloat(), bytes.getFloat(), bytes.getFloat());
        require(JoltBodies.isSound(centre, rotation) && JoltBodies.isSound(read(velocity), read(spin)));
        require((dynamic && awake == 1) || velocity.lengthSquared() + spin.lengthSquared() == 0);
        for (int i = 0; i < FORCE_BYTES; i += Long.BYTES) {
            require(bytes.getLong() == 0);
        }
        // These floats are only compared with each other.
        bytes.position(bytes.position() + SLEEP_BYTES);
        require(bytes.get() == (maySleep ? 1 : 0));
        return awake == 1;
    }

    private Vector3f read(Vector3f dest) {
        return dest.set(bytes.getFloat(), bytes.getFloat(), bytes.getFloat());
    }

    private static void require(boolean holds) {
        if (!holds) {
            throw new IllegalArgumentException("the bodies in the simulation's state are damaged, or are other ones");
        }
    }
}
