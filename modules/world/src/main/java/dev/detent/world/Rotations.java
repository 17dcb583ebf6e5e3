package dev.detent.world;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;

/** Reads rotations as scene files write them. Safe on any thread. */
public final class Rotations {
    private Rotations() {}

    /**
     * Reads degrees about X, Y and Z, applied in the order Z, X, Y. It gives the same bits on every machine.
     *
     * @throws InputException unless the value is three numbers
     */
    public static Quaternionfc read(Data value) {
        float[] degrees = value.asFloats(3);
        double[] sin = new double[3];
        double[] cos = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            double half = StrictMath.toRadians(degrees[axis] % 720.0) / 2;
            sin[axis] = StrictMath.sin(half);
            cos[axis] = StrictMath.cos(half);
        }
        return new Quaternionf(
                (float) (cos[1] * sin[0] * cos[2] + sin[1] * cos[0] * sin[2]),
                (float) (sin[1] * cos[0] * cos[2] - cos[1] * sin[0] * sin[2]),
                (float) (cos[1] * cos[0] * sin[2] - sin[1] * sin[0] * cos[2]),
                (float) (cos[1] * cos[0] * cos[2] + sin[1] * sin[0] * sin[2]));
    }
}
