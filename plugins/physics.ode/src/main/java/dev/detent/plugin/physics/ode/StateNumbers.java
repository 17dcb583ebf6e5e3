package dev.detent.plugin.physics.ode;

import dev.detent.physics.StateBuffer;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Writes the vectors and rotations of a saved state, and checks them as it reads them. */
final class StateNumbers {
    /** Beyond any value of a real run, but small enough that a step's results still fit in floats. */
    static final double LIMIT = 1e24;

    private StateNumbers() {}

    static void write(StateBuffer state, Vector3dc vector) {
        state.writeDouble(vector.x());
        state.writeDouble(vector.y());
        state.writeDouble(vector.z());
    }

    static void write(StateBuffer state, Quaterniondc rotation) {
        state.writeDouble(rotation.x());
        state.writeDouble(rotation.y());
        state.writeDouble(rotation.z());
        state.writeDouble(rotation.w());
    }

    static Vector3d read(StateBuffer state, Vector3d dest) {
        return dest.set(state.readDouble(LIMIT), state.readDouble(LIMIT), state.readDouble(LIMIT));
    }

    static Quaterniond read(StateBuffer state, Quaterniond dest) {
        dest.set(state.readDouble(2), state.readDouble(2), state.readDouble(2), state.readDouble(2));
        state.check(Math.abs(dest.lengthSquared() - 1) < 1e-6, "a rotation is not of unit length");
        return dest;
    }
}
