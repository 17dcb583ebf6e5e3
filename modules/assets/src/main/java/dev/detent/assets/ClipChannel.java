package dev.detent.assets;

import static java.util.Objects.requireNonNull;

import org.joml.Quaternionf;

/** The keys of one property of one node, as glTF defines them. Immutable, and safe on any thread. */
public final class ClipChannel {
    /** What a channel animates. Safe on any thread. */
    public enum Property {
        /** Three numbers. */
        TRANSLATION,
        /** A quaternion, as x, y, z and w. */
        ROTATION,
        /** Three numbers. */
        SCALE,
        /** A number for each of the node's morph targets. */
        MORPH_WEIGHTS
    }

    /** How the values between two keys are found. Safe on any thread. */
    public enum Interpolation {
        /** Each value lasts until the next key. */
        STEP,
        /** A straight line, or for a rotation the shorter arc. */
        LINEAR,
        /** A Hermite spline. Each key has three values: its incoming tangent, itself, and its outgoing tangent. */
        CUBIC
    }

    private final int node;
    private final Property property;
    private final Interpolation interpolation;
    private final float[] times;
    private final float[] values;

    private ClipChannel(int node, Property property, Interpolation interpolation, float[] times, float[] values) {
        this.node = node;
        this.property = requireNonNull(property, "property");
        this.interpolation = requireNonNull(interpolation, "interpolation");
        this.times = times;
        this.values = values;
    }

    /**
     * A channel with a value for each time. It copies the arrays.
     *
     * @param node an index into {@link Model#nodes}
     * @throws IllegalArgumentException if there is no key, the times are negative or go backwards, a number is not
     *     finite, a rotation is zero, or the lengths disagree
     */
    public static ClipChannel of(
            int node, Property property, Interpolation interpolation, float[] times, float[] values) {
        ClipChannel channel = new ClipChannel(node, property, interpolation, times.clone(), values.clone());
        channel.checkTimes();
        channel.checkValues();
        return channel;
    }

    /** The index of its node in {@link Model#nodes}. */
    public int node() {
        return node;
    }

    /** What it animates. */
    public Property property() {
        return property;
    }

    /** How it goes from key to key. */
    public Interpolation interpolation() {
        return interpolation;
    }

    /** How many numbers make one value. */
    public int width() {
        return switch (property) {
            case TRANSLATION, SCALE -> 3;
            case ROTATION -> 4;
            case MORPH_WEIGHTS -> values.length / valuesPerKey() / times.length;
        };
    }

    /** A copy of its keys' times in seconds, which never decrease. */
    public float[] times() {
        return times.clone();
    }

    /** A copy of its keys' values. */
    public float[] values() {
        return values.clone();
    }

    float lastTime() {
        return times[times.length - 1];
    }

    long byteSize() {
        return Float.BYTES * ((long) times.length + values.length);
    }

    private int valuesPerKey() {
        return interpolation == Interpolation.CUBIC ? 3 : 1;
    }

    private void checkTimes() {
        FiniteNumbers.require("the times", times);
        if (times.length == 0 || times[0] < 0) {
            throw new IllegalArgumentException("it needs a first key at a time from 0 on");
        }
        for (int key = 1; key < times.length; key++) {
            if (times[key] < times[key - 1]) {
                throw new IllegalArgumentException("its keys are out of order: key " + key + " is at " + times[key]
                        + " s, and the one before at " + times[key - 1] + " s");
            }
        }
    }

    private void checkValues() {
        FiniteNumbers.require("the values", values);
        if (values.length == 0 || values.length != (long) times.length * valuesPerKey() * width()) {
            throw new IllegalArgumentException(values.length + " numbers do not fit " + times.length + " keys");
        }
        for (int key = 0; property == Property.ROTATION && key < times.length; key++) {
            int at = 4 * (key * valuesPerKey() + valuesPerKey() / 2);
            if (!new Quaternionf(values[at], values[at + 1], values[at + 2], values[at + 3])
                    .normalize()
                    .isFinite()) {
                throw new IllegalArgumentException("key " + key + " is no rotation");
            }
        }
    }
}
