package dev.detent.world;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/**
 * Creates rotations that are bit-identical on every machine. JOML's methods that take an angle do not promise that, as
 * they call {@code Math.sin}. Safe on any thread.
 */
public final class Rotations {
    /** Closer rotations are blended linearly: the arc is nearly straight, and its sine is too small to divide by. */
    private static final double NEARLY_EQUAL_COSINE = 1 - 1e-6;

    private Rotations() {}

    /**
     * Reads degrees about X, Y and Z, applied in the order Z, X, Y, as scene files write them.
     *
     * @throws InputException unless the value is three numbers
     */
    public static Quaternionfc read(Data value) {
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

    /** A new rotation about the X axis, in place of JOML's {@code rotationX}. */
    public static Quaternionf aboutX(float radians) {
        return aboutX(radians, new Quaternionf());
    }

    /** Fills {@code dest} with {@link #aboutX(float)}, and returns it. */
    public static Quaternionf aboutX(float radians, Quaternionf dest) {
        return about(1, 0, 0, radians, dest);
    }

    /** A new rotation about the Y axis, in place of JOML's {@code rotationY}. */
    public static Quaternionf aboutY(float radians) {
        return aboutY(radians, new Quaternionf());
    }

    /** Fills {@code dest} with {@link #aboutY(float)}, and returns it. */
    public static Quaternionf aboutY(float radians, Quaternionf dest) {
        return about(0, 1, 0, radians, dest);
    }

    /** A new rotation about the Z axis, in place of JOML's {@code rotationZ}. */
    public static Quaternionf aboutZ(float radians) {
        return aboutZ(radians, new Quaternionf());
    }

    /** Fills {@code dest} with {@link #aboutZ(float)}, and returns it. */
    public static Quaternionf aboutZ(float radians, Quaternionf dest) {
        return about(0, 0, 1, radians, dest);
    }

    /**
     * A new rotation about an axis of any length, in place of JOML's {@code rotationAxis}. A zero axis gives the
     * identity.
     */
    public static Quaternionf about(Vector3fc axis, float radians) {
        return about(axis.x(), axis.y(), axis.z(), radians, new Quaternionf());
    }

    /**
     * Blends two rotations along the shorter arc, in place of JOML's {@code slerp}.
     *
     * @param share 0 gives {@code from}, and 1 gives {@code to}
     * @return {@code dest}, which may be one of the two
     */
    public static Quaternionf slerp(Quaternionfc from, Quaternionfc to, float share, Quaternionf dest) {
        double cosine = (double) from.x() * to.x()
                + (double) from.y() * to.y()
                + (double) from.z() * to.z()
                + (double) from.w() * to.w();
        double ofFrom = 1.0 - share;
        double ofTo = share;
        if (Math.abs(cosine) < NEARLY_EQUAL_COSINE) {
            double angle = StrictMath.acos(Math.abs(cosine));
            double sine = StrictMath.sin(angle);
            ofFrom = StrictMath.sin(ofFrom * angle) / sine;
            ofTo = StrictMath.sin(ofTo * angle) / sine;
        }
        ofTo = cosine < 0 ? -ofTo : ofTo;
        return dest.set(
                (float) (ofFrom * from.x() + ofTo * to.x()),
                (float) (ofFrom * from.y() + ofTo * to.y()),
                (float) (ofFrom * from.z() + ofTo * to.z()),
                (float) (ofFrom * from.w() + ofTo * to.w()));
    }

    private static Quaternionf about(double x, double y, double z, float radians, Quaternionf dest) {
        double length = Math.sqrt(x * x + y * y + z * z);
        if (length == 0) {
            return dest.identity();
        }
        double sine = StrictMath.sin(radians / 2.0) / length;
        return dest.set(
                (float) (x * sine), (float) (y * sine), (float) (z * sine), (float) StrictMath.cos(radians / 2.0));
    }
}
