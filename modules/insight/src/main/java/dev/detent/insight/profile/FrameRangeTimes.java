package dev.detent.insight.profile;

/** The total and the longest duration of a range of consecutive frames. In a short run, each range is one frame. */
public record FrameRangeTimes(long firstFrame, long frames, long totalNanos, long maxNanos, long droppedNanos) {
    public long meanNanos() {
        return totalNanos / frames;
    }

    /** This range and the next as one. */
    public FrameRangeTimes plus(FrameRangeTimes next) {
        return new FrameRangeTimes(
                firstFrame,
                frames + next.frames,
                totalNanos + next.totalNanos,
                Math.max(maxNanos, next.maxNanos),
                droppedNanos + next.droppedNanos);
    }
}
