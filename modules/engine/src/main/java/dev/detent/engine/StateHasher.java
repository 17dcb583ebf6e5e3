package dev.detent.engine;

/**
 * Hashes the exact bits of an actor's state. Each part is preceded by its length, so that two different states never
 * give the same sequence of words. It is not a cryptographic hash.
 */
final class StateHasher {
    private long hash;

    void add(String text) {
        mix(text.length());
        for (int i = 0; i < text.length(); i++) {
            mix(text.charAt(i));
        }
    }

    /** Every NaN counts as the same value, as it does in the file. */
    void add(float[] values) {
        mix(values.length);
        for (float value : values) {
            mix(Float.floatToIntBits(value));
        }
    }

    void add(double value) {
        mix(Double.doubleToLongBits(value));
    }

    long finish() {
        return hash;
    }

    /** A step of SplitMix64, which is one to one, so that a change to any single word changes the hash. */
    private void mix(long word) {
        long bits = (hash ^ word) + 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        hash = bits ^ (bits >>> 31);
    }
}
