package dev.detent.plugin.assets.draco;

import java.nio.ByteBuffer;

/**
 * Directions as two integers: an octahedron, unfolded into a square. The diamond in the middle of the square holds the
 * directions with a positive x, and the four corners hold the rest.
 */
final class OctahedralGrid {
    private final int last;
    private final int centre;

    OctahedralGrid(int bits) {
        DracoInput.require(bits >= 2 && bits <= 30, "its normals have an impossible number of bits");
        last = (1 << bits) - 2;
        centre = last / 2;
    }

    /** Reads the parameters of {@link #correct}. */
    static OctahedralGrid read(DracoInput in) {
        int largest = in.integer(Integer.BYTES);
        // The centre follows, which the largest value implies.
        in.take(Integer.BYTES);
        return new OctahedralGrid(Integer.SIZE - Integer.numberOfLeadingZeros(largest));
    }

    /**
     * Replaces a correction with the value that it stands for. The encoder measured it after it had mirrored and turned
     * the square so that the prediction lay in the lower left quarter of the diamond.
     */
    void correct(int[] predicted, int[] values, int at) {
        predicted[0] -= centre;
        predicted[1] -= centre;
        boolean outside = Math.abs(predicted[0]) + Math.abs(predicted[1]) > centre;
        if (outside) {
            mirror(predicted);
        }
        int turns = turnsToLowerLeft(predicted[0], predicted[1]);
        turn(predicted, turns);
        predicted[0] = wrap(predicted[0] + values[at]);
        predicted[1] = wrap(predicted[1] + values[at + 1]);
        turn(predicted, -turns & 3);
        if (outside) {
            mirror(predicted);
        }
        values[at] = predicted[0] + centre;
        values[at + 1] = predicted[1] + centre;
    }

    /** Writes the cell of a vector of any length, or of its opposite. */
    void project(int x, int y, int z, boolean flip, int[] dest) {
        long length = Math.abs((long) x) + Math.abs((long) y) + Math.abs((long) z);
        int sign = flip ? -1 : 1;
        int unitX = sign * (length == 0 ? centre : (int) ((long) x * centre / length));
        int unitY = sign * (length == 0 ? 0 : (int) ((long) y * centre / length));
        int unitZ = sign * (z < 0 ? -1 : 1) * (centre - Math.abs(unitX) - Math.abs(unitY));
        int s = unitX >= 0 ? centre + unitY : unitY < 0 ? Math.abs(unitZ) : last - Math.abs(unitZ);
        int t = unitX >= 0 ? centre + unitZ : unitZ < 0 ? Math.abs(unitY) : last - Math.abs(unitY);
        // Cells on the border mean the same as others, and the encoder always picks the same one of them.
        if ((s == 0 || s == last) && (t == 0 || t == last)) {
            s = last;
            t = last;
        } else if ((s == 0 && t > centre) || (s == last && t < centre)) {
            t = last - t;
        } else if ((t == last && s < centre) || (t == 0 && s > centre)) {
            s = last - s;
        }
        dest[0] = s;
        dest[1] = t;
    }

    /** Appends the unit vector of a cell, as three floats. */
    void putDirection(int s, int t, ByteBuffer dest) {
        float scale = 2f / last;
        float y = s * scale - 1;
        float z = t * scale - 1;
        float x = 1 - Math.abs(y) - Math.abs(z);
        float fold = Math.max(-x, 0);
        y += y < 0 ? fold : -fold;
        z += z < 0 ? fold : -fold;
        float inverseLength = 1 / (float) Math.sqrt(x * x + y * y + z * z);
        dest.putFloat(x * inverseLength).putFloat(y * inverseLength).putFloat(z * inverseLength);
    }

    private int wrap(int value) {
        return value > centre ? value - (last + 1) : value < -centre ? value + (last + 1) : value;
    }

    /** Mirrors a cell across the nearest edge of the diamond. */
    private void mirror(int[] cell) {
        int s = cell[0];
        int t = cell[1];
        boolean upperRight = s >= 0 && t >= 0;
        int cornerS = (upperRight || s > 0) ? centre : -centre;
        int cornerT = (upperRight || t > 0) ? centre : -centre;
        cell[0] = cornerS + (cornerS == cornerT ? -t : t);
        cell[1] = cornerT + (cornerS == cornerT ? -s : s);
    }

    private static int turnsToLowerLeft(int s, int t) {
        if (s > 0) {
            return t >= 0 ? 2 : 1;
        }
        return t > 0 ? 3 : (s == 0 && t < 0) ? 1 : 0;
    }

    private static void turn(int[] cell, int quarterTurns) {
        for (int i = 0; i < quarterTurns; i++) {
            int s = cell[0];
            cell[0] = cell[1];
            cell[1] = -s;
        }
    }
}
