package dev.detent.insight.profile;

/** Frames that follow each other, summed up. A short run has one for each frame. */
public record Stretch(long firstFrame, long frames, long totalNanos, long maxNanos, long droppedNanos) {
    /** The mean duration of its frames. */
    public long meanNanos() {
        return totalNanos / frames;
    }

    /** This stretch and the next as one. */
    public Stretch plus(Stretch next) {
        return new Stretch(
                firstFrame,
                frames + next.frames,
                totalNanos + next.totalNanos,
                Math.max(maxNanos, next.maxNanos),
                droppedNanos + next.droppedNanos);
    }
}
