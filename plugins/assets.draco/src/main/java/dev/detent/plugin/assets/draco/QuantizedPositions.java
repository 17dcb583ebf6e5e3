package dev.detent.plugin.assets.draco;

/** A mesh's positions as the integers that were stored, from which normals and texture coordinates are predicted. */
record QuantizedPositions(int[] values, int[] entriesOfPoints) {
    /** Writes the vector from one point to another. */
    void edge(int from, int to, long[] dest) {
        for (int axis = 0; axis < 3; axis++) {
            dest[axis] = (long) values[3 * entriesOfPoints[to] + axis] - values[3 * entriesOfPoints[from] + axis];
        }
    }
}
