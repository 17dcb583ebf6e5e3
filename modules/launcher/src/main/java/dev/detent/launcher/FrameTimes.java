package dev.detent.launcher;

/** A histogram of durations, of a fixed size however long the run. Its answers are right to within 1%. */
final class FrameTimes {
    private static final int PRECISION_BITS = 7;

    private final long[] counts = new long[(Long.SIZE - PRECISION_BITS) << PRECISION_BITS];
    private long total;
    private long late;

    void add(long nanos) {
        int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(nanos) - PRECISION_BITS - 1);
        counts[(shift << PRECISION_BITS) + (int) (nanos >>> shift)]++;
        total++;
    }

    void addLate() {
        late++;
    }

    /** How many frames of a paced run ended after the next was due. */
    long late() {
        return late;
    }

    /** The least duration that so many percent of the frames did not exceed; 0 if there were none. */
    long percentile(int percent) {
        long rank = (total * percent + 99) / 100;
        int bucket = 0;
        for (long seen = counts[0]; seen < rank; seen += counts[bucket]) {
            bucket++;
        }
        int shift = Math.max(0, (bucket >> PRECISION_BITS) - 1);
        return (long) (bucket - (shift << PRECISION_BITS)) << shift;
    }
}
