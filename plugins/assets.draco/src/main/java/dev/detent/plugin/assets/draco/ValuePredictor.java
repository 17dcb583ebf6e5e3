package dev.detent.plugin.assets.draco;

import java.util.Arrays;

/** Guesses an attribute's value from those before it. The data holds only the corrections to these guesses. */
interface ValuePredictor {
    /** It is called for each entry in order, when all earlier entries of {@code values} are final. */
    void predict(int[] values, int entry, int[] dest);

    /** The simplest guess: the value before, and zero at first. */
    static void previousValue(int[] values, int entry, int[] dest) {
        if (entry == 0) {
            Arrays.fill(dest, 0);
        } else {
            System.arraycopy(values, (entry - 1) * dest.length, dest, 0, dest.length);
        }
    }
}
