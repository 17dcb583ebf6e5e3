package dev.detent.insight.profile;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What the profiler recorded of a run: statistics over every frame, and the spans of some frames. Safe on any thread.
 *
 * @param times the durations of all frames
 * @param history all frames in order, in at most 1,024 ranges
 * @param dropped the causes that dropped any time
 * @param waitedNanos how long the game thread stood idle for workers, over all frames
 * @param threads the name of each thread by its number; 0 is the game thread, and a worker that did nothing has ""
 * @param frames the frames whose spans were kept, by number
 * @param outsideFrames the latest work between frames: presentations that followed no frame, and the last picture
 * @param whatWasKept a sentence for the reader on which frames and spans these are
 */
public record Profile(
        Histogram times,
        List<FrameRangeTimes> history,
        List<DroppedTime> dropped,
        CostBreakdown costs,
        long waitedNanos,
        List<String> threads,
        List<RecordedFrame> frames,
        List<ProfileSpan> outsideFrames,
        String whatWasKept) {
    /** How many of the slowest frames are always kept. */
    public static final int SLOWEST = 5;

    /** The kept frame whose duration is nearest to the median of all; empty if no frame ran. */
    public Optional<RecordedFrame> median() {
        long median = times.percentile(50);
        return frames.stream().min(Comparator.comparingLong(frame -> Math.abs(frame.nanos() - median)));
    }

    /** The slowest frames of the whole run, slowest first. */
    public List<RecordedFrame> slowest() {
        return frames.stream()
                .sorted(Comparator.comparingLong(RecordedFrame::nanos).reversed())
                .limit(SLOWEST)
                .toList();
    }
}
