package dev.detent.animation.sampling;

import dev.detent.assets.ClipChannel;

/**
 * Samples one {@link KeyTable} into a {@link PoseMixer}. Each array holds pairs of a column of the table and an offset
 * in the local pose.
 */
final class TableSampler {
    /** Keys that are closer than about 16 degrees need only the first correction of {@link #arcWeight}. */
    private static final float CLOSE_COSINE = 0.99f;

    private final KeyTable table;
    private final int[] vectors;
    private final int[] rotations;
    private final int[] scalars;

    TableSampler(KeyTable table, int[] vectors, int[] rotations, int[] scalars) {
        this.table = table;
        this.vectors = vectors;
        this.rotations = rotations;
        this.scalars = scalars;
    }

    /** Adds its values at a time, multiplied by a weight, to the mixer's sums. */
    void addTo(PoseMixer mixer, float seconds, float weight) {
        int key = table.keyAt(seconds);
        float share = table.shareAfter(key, seconds);
        float[] rows = table.rows;
        int from = key * table.rowWidth;
        int to = share > 0 ? from + table.rowWidth : from;
        if (table.interpolation == ClipChannel.Interpolation.CUBIC) {
            rows = evaluateCubic(key, share, mixer.row(table.rowWidth));
            from = 0;
            to = 0;
            share = 0;
        }
        addVectors(mixer, rows, from, to, share, weight);
        addRotations(mixer, rows, from, to, share, weight);
        for (int i = 0; i < scalars.length; i += 2) {
            mixer.sums[scalars[i + 1]] +=
                    weight * ((1 - share) * rows[from + scalars[i]] + share * rows[to + scalars[i]]);
            mixer.weights[scalars[i + 1]] += weight;
        }
    }

    private void addVectors(PoseMixer mixer, float[] rows, int from, int to, float share, float weight) {
        float[] sums = mixer.sums;
        float[] weights = mixer.weights;
        float ofFrom = weight * (1 - share);
        float ofTo = weight * share;
        for (int i = 0; i < vectors.length; i += 2) {
            int a = from + vectors[i];
            int b = to + vectors[i];
            int at = vectors[i + 1];
            sums[at] += ofFrom * rows[a] + ofTo * rows[b];
            sums[at + 1] += ofFrom * rows[a + 1] + ofTo * rows[b + 1];
            sums[at + 2] += ofFrom * rows[a + 2] + ofTo * rows[b + 2];
            weights[at] += weight;
        }
    }

    private void addRotations(PoseMixer mixer, float[] rows, int from, int to, float share, float weight) {
        float[] sums = mixer.sums;
        float[] weights = mixer.weights;
        float rest = 1 - share;
        float bendFrom = rest * (rest * rest - 1) / 3;
        float bendTo = share * (share * share - 1) / 3;
        for (int i = 0; i < rotations.length; i += 2) {
            int a = from + rotations[i];
            int b = to + rotations[i];
            int at = rotations[i + 1];
            float cosine = rows[a] * rows[b]
                    + rows[a + 1] * rows[b + 1]
                    + (rows[a + 2] * rows[b + 2] + rows[a + 3] * rows[b + 3]);
            boolean close = cosine > CLOSE_COSINE;
            float ofFrom = close ? rest + bendFrom * (cosine - 1) : arcWeight(rest, cosine);
            float ofTo = close ? share + bendTo * (cosine - 1) : arcWeight(share, cosine);
            float x = ofFrom * rows[a] + ofTo * rows[b];
            float y = ofFrom * rows[a + 1] + ofTo * rows[b + 1];
            float z = ofFrom * rows[a + 2] + ofTo * rows[b + 2];
            float w = ofFrom * rows[a + 3] + ofTo * rows[b + 3];
            // A quaternion and its negation are one rotation, and must not cancel.
            float signed =
                    sums[at] * x + sums[at + 1] * y + (sums[at + 2] * z + sums[at + 3] * w) < 0 ? -weight : weight;
            sums[at] += signed * x;
            sums[at + 1] += signed * y;
            sums[at + 2] += signed * z;
            sums[at + 3] += signed * w;
            weights[at] += weight;
        }
    }

    /**
     * Slerp's {@code sin(share * angle) / sin(angle)}, as a power series in {@code cosine - 1}. That needs no sine,
     * which is either slow or differs between machines.
     */
    private static float arcWeight(float share, float cosine) {
        float sum = share;
        float term = share;
        for (int i = 1; Math.abs(term) > 1e-7f; i++) {
            term *= (share * share - i * i) / (i * (2 * i + 1)) * (cosine - 1);
            sum += term;
        }
        return sum;
    }

    private float[] evaluateCubic(int key, float share, float[] row) {
        for (int i = 0; i < vectors.length; i += 2) {
            table.evaluateCubic(key, share, vectors[i], 3, row);
        }
        for (int i = 0; i < scalars.length; i += 2) {
            table.evaluateCubic(key, share, scalars[i], 1, row);
        }
        for (int i = 0; i < rotations.length; i += 2) {
            table.evaluateCubic(key, share, rotations[i], 4, row);
            PoseMixer.normalizeRotation(row, rotations[i]);
        }
        return row;
    }
}
