package dev.detent.plugin.gameplay;

import org.joml.Quaternionf;
import org.joml.Quaternionfc;

/** A rate of turning about Y. It caches the rotation for the last delta, and the spins of one scene entry share it. */
final class SpinRate {
    private final double halfRadiansPerNano;
    private final Quaternionf rotation = new Quaternionf();
    private long nanos;

    SpinRate(double degreesPerSecond) {
        halfRadiansPerNano = StrictMath.toRadians(degreesPerSecond) / 2e9;
    }

    Quaternionfc rotationOver(long deltaNanos) {
        if (deltaNanos != nanos) {
            recompute(deltaNanos);
        }
        return rotation;
    }

    private void recompute(long deltaNanos) {
        nanos = deltaNanos;
        double half = halfRadiansPerNano * deltaNanos;
        // StrictMath gives the same bits on every machine.
        rotation.set(0, (float) StrictMath.sin(half), 0, (float) StrictMath.cos(half));
    }
}
