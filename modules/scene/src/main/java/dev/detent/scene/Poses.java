package dev.detent.scene;

import dev.detent.plugin.Data;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Reads positions, rotations and scales. */
final class Poses {
    private Poses() {}

    static Vector3fc vector(Data value) {
        return new Vector3f(value.asFloats(3));
    }

    static Vector3fc scale(Data value) {
        Vector3fc scale = value.kind() == Data.Kind.NUMBER ? new Vector3f(value.asFloat()) : vector(value);
        if (scale.x() == 0 || scale.y() == 0 || scale.z() == 0) {
            throw value.error("no part of \"scale\" can be 0");
        }
        return scale;
    }

    /** Degrees about the fixed axes Z, then X, then Y. StrictMath gives the same bits on every machine. */
    static Quaternionfc rotation(Data value) {
        float[] degrees = value.asFloats(3);
        double[] sin = new double[3];
        double[] cos = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            double half = StrictMath.toRadians(degrees[axis] % 720.0) / 2;
            sin[axis] = StrictMath.sin(half);
            cos[axis] = StrictMath.cos(half);
        }
        return new Quaternionf(
                (float) (cos[1] * sin[0] * cos[2] + sin[1] * cos[0] * sin[2]),
                (float) (sin[1] * cos[0] * cos[2] - cos[1] * sin[0] * sin[2]),
                (float) (cos[1] * cos[0] * sin[2] - sin[1] * sin[0] * cos[2]),
                (float) (cos[1] * cos[0] * cos[2] + sin[1] * sin[0] * sin[2]));
    }
}
