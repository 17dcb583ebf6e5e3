package dev.detent.assets;

/** The check that all data of a model must pass. */
final class FiniteNumbers {
    private FiniteNumbers() {}

    /** {@code what} is a plural, such as "the normals". */
    static void require(String what, float[] values) {
        for (float value : values) {
            if (!Float.isFinite(value)) {
                throw new IllegalArgumentException(what + " hold " + value);
            }
        }
    }
}
