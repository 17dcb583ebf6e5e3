package com.example.courier.model;

/**
 * The curves that shapes and motions are made of. They use {@link StrictMath}, so every machine writes the same file.
 */
final class Curves {
    private Curves() {}

    /** The sine of a number of whole turns. */
    static float sin(float turns) {
        return (float) StrictMath.sin(2 * StrictMath.PI * turns);
    }

    static float cos(float turns) {
        return sin(turns + 0.25f);
    }

    /** Rises smoothly from 0 to 1, as the value goes from one bound to the other. */
    static float ease(float from, float to, float value) {
        float share = Math.max(0, Math.min(1, (value - from) / (to - from)));
        return share * share * (3 - 2 * share);
    }

    static float mix(float from, float to, float share) {
        return from + (to - from) * share;
    }
}
