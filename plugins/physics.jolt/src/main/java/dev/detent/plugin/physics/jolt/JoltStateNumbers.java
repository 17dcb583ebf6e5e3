package dev.detent.plugin.physics.jolt;

import dev.detent.physics.StateBuffer;
import java.util.BitSet;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Writes the vectors, rotations and sets of a saved state. It reads vectors and rotations back only if finite. */
final class JoltStateNumbers {
    private JoltStateNumbers() {}

    static void write(StateBuffer state, Vector3fc vector) {
        state.writeFloat(vector.x());
        state.writeFloat(vector.y());
        state.writeFloat(vector.z());
    }

    static void write(StateBuffer state, Quaternionfc rotation) {
        state.writeFloat(rotation.x());
        state.writeFloat(rotation.y());
        state.writeFloat(rotation.z());
        state.writeFloat(rotation.w());
    }

    static void write(StateBuffer state, BitSet indices) {
        state.writeInt(indices.cardinality());
        for (int index = indices.nextSetBit(0); index >= 0; index = indices.nextSetBit(index + 1)) {
            state.writeInt(index);
        }
    }

    static Vector3f read(StateBuffer state, Vector3f dest) {
        float limit = JoltBody.FURTHEST;
        return dest.set(state.readFloat(limit), state.readFloat(limit), state.readFloat(limit));
    }

    static Quaternionf read(StateBuffer state, Quaternionf dest) {
        return dest.set(state.readFloat(2), state.readFloat(2), state.readFloat(2), state.readFloat(2));
    }
}
