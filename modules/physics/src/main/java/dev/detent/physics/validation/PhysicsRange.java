package dev.detent.physics.validation;

import dev.detent.plugin.Data;
import java.math.BigDecimal;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The allowed range of each physical quantity, with both ends included. {@code require} checks a value from code, and
 * {@code read} one from a scene, with an error that points to the number.
 */
public enum PhysicsRange {
    SIZE(0.001, 1e4, " m"),
    COORDINATE(-1e6, 1e6, " m"),
    OFFSET(-1e4, 1e4, " m"),
    LENGTH(0, 1e4, " m"),
    REACH(0, 1e6, " m"),
    ANGLE(-Math.PI, Math.PI, " rad"),
    SWING(0.01, 3.13, " rad"),
    SLOPE(0, 1.56, " rad"),
    STRENGTH(0, 1e12, ""),
    LAYER(0, 31, ""),
    MASS(1e-6, 1e9, " kg"),
    FRICTION(0, 100, ""),
    RESTITUTION(0, 1, ""),
    DAMPING(0, 1000, " per second"),
    VELOCITY(-1e4, 1e4, " m/s"),
    ANGULAR_VELOCITY(-1000, 1000, " rad/s"),
    GRAVITY(-1e4, 1e4, " m/s^2"),
    GRAVITY_SCALE(-100, 100, ""),
    SAMPLES(2, 1025, ""),
    HERTZ(1, 1000, ""),
    STEPS(1, 1000, "");

    private final double min;
    private final double max;
    private final String unit;

    PhysicsRange(double min, double max, String unit) {
        this.min = min;
        this.max = max;
        this.unit = unit;
    }

    public double min() {
        return min;
    }

    public double max() {
        return max;
    }

    /** Whether a value is in range; NaN is not. */
    public boolean contains(float value) {
        return value >= (float) min && value <= (float) max;
    }

    /** Whether every part of a vector is in range. */
    public boolean contains(Vector3fc vector) {
        return contains(vector.x()) && contains(vector.y()) && contains(vector.z());
    }

    /** Returns the value, or throws {@link IllegalArgumentException} if it is out of range. */
    public float require(String what, float value) {
        if (!contains(value)) {
            throw new IllegalArgumentException(what + " must be " + describe() + ", but is " + value);
        }
        return value;
    }

    /** As {@link #require(String, float)}, for a count, which the message gives without a fraction. */
    public int requireCount(String what, int count) {
        if (!contains(count)) {
            throw new IllegalArgumentException(what + " must be " + describe() + ", but is " + count);
        }
        return count;
    }

    /** Returns the vector, or throws {@link IllegalArgumentException} if a part is out of range. */
    public Vector3fc require(String what, Vector3fc vector) {
        if (!contains(vector)) {
            throw new IllegalArgumentException(what + " must be " + describe() + " along each axis, but is ["
                    + vector.x() + ", " + vector.y() + ", " + vector.z() + "]");
        }
        return vector;
    }

    public float read(Data data) {
        return data.asFloat(min, max);
    }

    public int readInt(Data data) {
        return data.asInt((int) min, (int) max);
    }

    /** Reads three numbers. */
    public Vector3f readVector(Data data) {
        float[] parts = data.asFloats(3);
        data.items().forEach(this::read);
        return new Vector3f(parts);
    }

    /** Reads degrees, and returns radians. */
    public float readDegrees(Data data) {
        return (float) Math.toRadians(data.asDouble(Math.ceil(Math.toDegrees(min)), Math.floor(Math.toDegrees(max))));
    }

    private String describe() {
        return "from " + plain(min) + " to " + plain(max) + unit;
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
