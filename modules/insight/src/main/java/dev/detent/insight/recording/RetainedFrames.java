package dev.detent.insight.recording;

import dev.detent.insight.profile.Profile;
import dev.detent.insight.profile.RecordedFrame;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Chooses the frames whose spans are kept: the latest, the slowest, and an even sample from which to pick a median one.
 */
final class RetainedFrames {
    static final int MAX_LATEST_SPANS = 100_000;
    static final int MAX_SAMPLES = 32;

    private final Deque<RecordedFrame> latest = new ArrayDeque<>();
    private final PriorityQueue<RecordedFrame> slowest =
            new PriorityQueue<>(Comparator.comparingLong(RecordedFrame::nanos));
    private final List<RecordedFrame> samples = new ArrayList<>();
    private int latestSpans;
    private long stride = 1;
    private long seen;

    void add(RecordedFrame frame) {
        latest.add(frame);
        latestSpans += sizeOf(frame);
        while (latestSpans > MAX_LATEST_SPANS && latest.size() > 1) {
            latestSpans -= sizeOf(latest.removeFirst());
        }
        slowest.add(frame);
        if (slowest.size() > Profile.SLOWEST) {
            slowest.remove();
        }
        if (seen++ % stride == 0) {
            sample(frame);
        }
    }

    /** The kept frames in order of their numbers, without duplicates. */
    List<RecordedFrame> all() {
        Map<Long, RecordedFrame> byNumber = new TreeMap<>();
        Stream.of(latest, slowest, samples)
                .flatMap(Collection::stream)
                .forEach(frame -> byNumber.put(frame.number(), frame));
        return List.copyOf(byNumber.values());
    }

    String describe() {
        if (latest.size() == seen) {
            return "The spans of every frame were kept.";
        }
        return "The figures cover all " + seen + " frames. Spans were kept for the last " + latest.size() + ", the "
                + slowest.size() + " slowest, and " + samples.size() + " spread over the run.";
    }

    /** The stride is odd, so that work which comes in every second or fourth frame is sampled fairly. */
    private void sample(RecordedFrame frame) {
        samples.add(frame);
        if (samples.size() > MAX_SAMPLES) {
            stride *= 3;
            int keeping = (samples.size() + 2) / 3;
            for (int i = 0; i < keeping; i++) {
                samples.set(i, samples.get(3 * i));
            }
            samples.subList(keeping, samples.size()).clear();
        }
    }

    private static int sizeOf(RecordedFrame frame) {
        return frame.spans().size() + 1;
    }
}
