package dev.detent.animation.sampling;

import dev.detent.assets.ClipChannel;
import java.util.Arrays;

/**
 * A channel of a clip on a node of a {@link Skeleton}, made ready for sampling. Nothing changes its arrays afterwards.
 */
final class KeyTrack {
    /** Exporters key every property of every bone, and their rounding makes a still one vary by about this fraction. */
    private static final float ROUNDING = 1e-6f;

    final int node;
    final ClipChannel.Property property;
    final ClipChannel.Interpolation interpolation;
    final int width;
    final float[] times;
    final float[] values;

    private KeyTrack(
            int node,
            ClipChannel.Property property,
            ClipChannel.Interpolation interpolation,
            float[] times,
            float[] values) {
        this.node = node;
        this.property = property;
        this.interpolation = interpolation;
        this.times = times;
        this.values = values;
        width = values.length / times.length / valuesPerKey();
    }

    static KeyTrack of(ClipChannel channel, int node) {
        return prepared(
                new KeyTrack(node, channel.property(), channel.interpolation(), channel.times(), channel.values()));
    }

    KeyTrack withValues(float[] changed) {
        return prepared(new KeyTrack(node, property, interpolation, times, changed));
    }

    /** A cubic key has a tangent on each side of its value. */
    int valuesPerKey() {
        return interpolation == ClipChannel.Interpolation.CUBIC ? 3 : 1;
    }

    /** Where a key's own value starts. */
    int valueOffset(int key) {
        return width * (key * valuesPerKey() + valuesPerKey() / 2);
    }

    /** Whether it has one key, which is the value at an offset of a local pose. */
    boolean staysAt(float[] pose, int offset) {
        return times.length == 1 && interpolation == ClipChannel.Interpolation.STEP && isNear(pose, offset, 0);
    }

    /**
     * The greatest length that some of its numbers reach as a vector. A spline stays within its Bezier control points.
     */
    float greatestLength(int first, int count) {
        double greatest = 0;
        for (int key = 0; key < times.length; key++) {
            int at = valueOffset(key) + first;
            greatest = Math.max(greatest, lengthSquared(at, count, 0, 0));
            if (valuesPerKey() > 1) {
                double before = times[key] - times[Math.max(key - 1, 0)];
                double after = times[Math.min(key + 1, times.length - 1)] - times[key];
                greatest = Math.max(greatest, lengthSquared(at, count, -width, -before / 3));
                greatest = Math.max(greatest, lengthSquared(at, count, width, after / 3));
            }
        }
        return (float) Math.sqrt(greatest);
    }

    private static KeyTrack prepared(KeyTrack track) {
        if (track.isStill()) {
            int first = track.valueOffset(0);
            track = new KeyTrack(
                    track.node,
                    track.property,
                    ClipChannel.Interpolation.STEP,
                    new float[1],
                    Arrays.copyOfRange(track.values, first, first + track.width));
        }
        if (track.property == ClipChannel.Property.ROTATION && track.valuesPerKey() == 1) {
            track.alignRotations();
        }
        return track;
    }

    private boolean isStill() {
        for (int at = 0; at < values.length; at += width) {
            boolean tangent = valuesPerKey() > 1 && at / width % 3 != 1;
            if (tangent ? lengthSquared(at, width, 0, 0) > 0 : !isNear(values, at, valueOffset(0))) {
                return false;
            }
        }
        return true;
    }

    private boolean isNear(float[] other, int otherAt, int at) {
        double squared = 0;
        for (int i = 0; i < width; i++) {
            double difference = (double) other[otherAt + i] - values[at + i];
            squared += difference * difference;
        }
        return squared <= ROUNDING * ROUNDING * lengthSquared(at, width, 0, 0);
    }

    /** Normalises each rotation, and negates it if that brings it nearer to the one before. */
    private void alignRotations() {
        for (int at = 0; at < values.length; at += 4) {
            double dot = 0;
            for (int i = 0; at > 0 && i < 4; i++) {
                dot += (double) values[at + i] * values[at - 4 + i];
            }
            double factor = (dot < 0 ? -1 : 1) / Math.sqrt(lengthSquared(at, 4, 0, 0));
            for (int i = 0; i < 4; i++) {
                values[at + i] = (float) (values[at + i] * factor);
            }
        }
    }

    private double lengthSquared(int at, int count, int toTangent, double seconds) {
        double sum = 0;
        for (int i = at; i < at + count; i++) {
            double value = values[i] + seconds * values[i + toTangent];
            sum += value * value;
        }
        return sum;
    }
}
