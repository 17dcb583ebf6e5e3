package dev.detent.launcher;

import dev.detent.insight.profile.Histogram;

/** The durations of a run's frames, and how many were late. */
final class FrameTimes {
    private final Histogram durations = new Histogram();
    private long late;

    void add(long nanos) {
        durations.add(nanos);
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
        return durations.percentile(percent);
    }
}
