package dev.detent.physics.validation;

import java.math.BigDecimal;
import org.joml.Vector3fc;

/** The allowed range of each physical quantity, with both ends included. */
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

    /** The lowest value. */
    public double min() {
        return min;
    }

    /** The highest value. */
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

    /** Returns the vector, or throws {@link IllegalArgumentException} if a part is out of range. */
    public Vector3fc require(String what, Vector3fc vector) {
        if (!contains(vector)) {
            throw new IllegalArgumentException(what + " must be " + describe() + " along each axis, but is ["
                    + vector.x() + ", " + vector.y() + ", " + vector.z() + "]");
        }
        return vector;
    }

    private String describe() {
        return "from " + plain(min) + " to " + plain(max) + unit;
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
