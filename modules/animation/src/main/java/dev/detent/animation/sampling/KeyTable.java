package dev.detent.animation.sampling;

import dev.detent.assets.ClipChannel;
import java.util.List;

/**
 * The tracks of a clip that have the same times and interpolation, with a row of all their values for each key. So one
 * search finds the keys of many bones, and their values lie side by side.
 */
final class KeyTable {
    /** A frame's time is rounded to nanoseconds and a key's to a float, so a step is taken this much early. */
    private static final float STEP_MARGIN = 1e-6f;

    final float[] times;
    final float[] rows;
    final int rowWidth;
    final ClipChannel.Interpolation interpolation;

    private final float keysPerSecond;
    private final float margin;

    /** The tracks take their columns in order. A cubic key has three rows. */
    KeyTable(List<KeyTrack> tracks) {
        KeyTrack first = tracks.get(0);
        times = first.times;
        interpolation = first.interpolation;
        rowWidth = tracks.stream().mapToInt(track -> track.width).sum();
        int rowCount = times.length * first.valuesPerKey();
        rows = new float[rowCount * rowWidth];
        int column = 0;
        for (KeyTrack track : tracks) {
            for (int row = 0; row < rowCount; row++) {
                System.arraycopy(track.values, row * track.width, rows, row * rowWidth + column, track.width);
            }
            column += track.width;
        }
        keysPerSecond = (times.length - 1) / (times[times.length - 1] - times[0]);
        margin = interpolation == ClipChannel.Interpolation.STEP ? STEP_MARGIN : 0;
    }

    /** The last key at or before a time, or the first key if there is none. */
    int keyAt(float seconds) {
        float time = seconds + margin;
        int last = times.length - 1;
        if (time >= times[last]) {
            return last;
        }
        // Most clips have evenly spaced keys.
        int guess = Math.max(0, Math.min(last - 1, (int) ((time - times[0]) * keysPerSecond)));
        if (last > 0 && times[guess] <= time && time < times[guess + 1]) {
            return guess;
        }
        int low = 0;
        for (int high = last; high - low > 1; ) {
            int middle = (low + high) >>> 1;
            if (times[middle] <= time) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** How far a time is from its {@link #keyAt} to the next key. It is 0 wherever that key's value is held. */
    float shareAfter(int key, float seconds) {
        if (interpolation == ClipChannel.Interpolation.STEP || key == times.length - 1 || seconds <= times[key]) {
            return 0;
        }
        return (seconds - times[key]) / (times[key + 1] - times[key]);
    }

    /** Evaluates the splines of some columns, and writes each to the same column of {@code dest}. */
    void evaluateCubic(int key, float t, int column, int count, float[] dest) {
        int value = (3 * key + 1) * rowWidth;
        if (t == 0) {
            System.arraycopy(rows, value + column, dest, column, count);
            return;
        }
        float span = times[key + 1] - times[key];
        float s = 1 - t;
        float ofNext = t * t * (3 - 2 * t);
        float ofOutgoing = span * t * s * s;
        float ofIncoming = -span * t * t * s;
        for (int i = column; i < column + count; i++) {
            int at = value + i;
            dest[i] = (1 - ofNext) * rows[at]
                    + ofOutgoing * rows[at + rowWidth]
                    + ofIncoming * rows[at + 2 * rowWidth]
                    + ofNext * rows[at + 3 * rowWidth];
        }
    }
}
