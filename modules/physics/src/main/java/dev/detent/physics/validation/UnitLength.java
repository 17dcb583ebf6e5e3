package dev.detent.physics.validation;

import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Normalises directions and rotations, since backends rely on their unit length. */
public final class UnitLength {
    private UnitLength() {}

    /** Fills {@code dest}, or throws {@link IllegalArgumentException} if the vector is zero or not finite. */
    public static Vector3f direction(String what, Vector3fc vector, Vector3f dest) {
        double length = length(what, vector.x(), vector.y(), vector.z(), 0);
        return dest.set(vector.x() / length, vector.y() / length, vector.z() / length);
    }

    /** Fills {@code dest}, or throws {@link IllegalArgumentException} if the quaternion is zero or not finite. */
    public static Quaternionf rotation(String what, Quaternionfc turn, Quaternionf dest) {
        double length = length(what, turn.x(), turn.y(), turn.z(), turn.w());
        return dest.set((float) (turn.x() / length), (float) (turn.y() / length), (float) (turn.z() / length), (float)
                (turn.w() / length));
    }

    /** Doubles hold the square of any float. */
    private static double length(String what, double x, double y, double z, double w) {
        double length = Math.sqrt(x * x + y * y + z * z + w * w);
        if (length == 0 || !Double.isFinite(length)) {
            throw new IllegalArgumentException(what + " must be finite and not zero, but its length is " + length);
        }
        return length;
    }
}
