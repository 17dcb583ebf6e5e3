package dev.detent.physics.validation;

import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Writes the vectors, rotations and flags of physics to a save, and checks them as it reads them. */
public final class SavedValues {
    /**
     * The most that a loaded position or velocity can be along an axis. A body that falls for long leaves the ranges of
     * {@link PhysicsRange}, and must still load.
     */
    public static final float LIMIT = 1e12f;

    private SavedValues() {}

    /** Most flags are false in most bodies, and are then left out. */
    public static void writeFlag(SaveWriter out, String name, boolean value) {
        if (value) {
            out.flag(name, true);
        }
    }

    public static boolean flag(SaveReader in, String name) {
        return in.has(name) && in.flag(name);
    }

    public static void write(SaveWriter out, String name, Vector3fc vector) {
        out.floats(name, vector.x(), vector.y(), vector.z());
    }

    public static void write(SaveWriter out, String name, Quaternionfc rotation) {
        out.floats(name, rotation.x(), rotation.y(), rotation.z(), rotation.w());
    }

    /** Reads finite numbers, and clamps them to {@link #LIMIT}. */
    public static float[] floats(SaveReader in, String name, int count) {
        float[] values = in.finiteFloats(name, count);
        for (int i = 0; i < count; i++) {
            values[i] = Math.max(-LIMIT, Math.min(values[i], LIMIT));
        }
        return values;
    }

    /** Most bodies are at rest, and their velocities are then left out. */
    public static void writeUnlessZero(SaveWriter out, String name, float... values) {
        if (!Arrays.equals(values, new float[values.length])) {
            out.floats(name, values);
        }
    }

    public static float[] floatsOrZero(SaveReader in, String name, int count) {
        return in.has(name) ? floats(in, name, count) : new float[count];
    }

    public static Vector3f vector(SaveReader in, String name) {
        return new Vector3f(floats(in, name, 3));
    }

    /** Reads a unit vector. Normalising it again could change its last bit. */
    public static Vector3f direction(SaveReader in, String name) {
        Vector3f direction = vector(in, name);
        requireUnit(in, name, direction.lengthSquared());
        return direction;
    }

    /** Reads a unit quaternion, likewise. */
    public static Quaternionf rotation(SaveReader in, String name) {
        float[] parts = floats(in, name, 4);
        Quaternionf rotation = new Quaternionf(parts[0], parts[1], parts[2], parts[3]);
        requireUnit(in, name, rotation.lengthSquared());
        return rotation;
    }

    /** Throws an error that names the section, unless a condition holds. */
    public static void require(SaveReader in, boolean condition, String problem) {
        if (!condition) {
            throw in.error(problem);
        }
    }

    private static void requireUnit(SaveReader in, String name, float lengthSquared) {
        if (Math.abs(lengthSquared - 1) > 2e-3f) {
            throw in.error(name + " is not of unit length");
        }
    }
}
