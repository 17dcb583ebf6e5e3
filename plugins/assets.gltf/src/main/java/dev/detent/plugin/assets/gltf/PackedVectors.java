package dev.detent.plugin.assets.gltf;

import org.joml.Vector3d;

/** Moves vectors in and out of arrays of floats. */
final class PackedVectors {
    private PackedVectors() {}

    static Vector3d get(float[] values, int at, Vector3d dest) {
        return dest.set(values[at], values[at + 1], values[at + 2]);
    }

    static void set(float[] values, int at, Vector3d vector) {
        values[at] = (float) vector.x;
        values[at + 1] = (float) vector.y;
        values[at + 2] = (float) vector.z;
    }

    /** Normalizes a vector and stores it. If it has no direction, the array keeps its old value. */
    static void setDirection(float[] values, int at, Vector3d vector) {
        if (vector.normalize().isFinite()) {
            set(values, at, vector);
        }
    }
}
