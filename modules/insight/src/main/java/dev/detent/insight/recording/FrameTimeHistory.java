package dev.detent.insight.recording;

import dev.detent.insight.profile.FrameRangeTimes;
import dev.detent.insight.profile.RecordedFrame;
import java.util.ArrayList;
import java.util.List;

/**
 * The durations of all frames in order, in bounded memory: when the list is full, neighbouring ranges are merged in
 * pairs.
 */
final class FrameTimeHistory {
    private static final int MAX_RANGES = 1024;

    private final List<FrameRangeTimes> ranges = new ArrayList<>();
    private long length = 1;

    void add(RecordedFrame frame) {
        FrameRangeTimes one =
                new FrameRangeTimes(frame.number(), 1, frame.nanos(), frame.nanos(), frame.droppedNanos());
        int last = ranges.size() - 1;
        if (last >= 0 && ranges.get(last).frames() < length) {
            ranges.set(last, ranges.get(last).plus(one));
            return;
        }
        if (ranges.size() == MAX_RANGES) {
            for (int i = 0; i < MAX_RANGES / 2; i++) {
                ranges.set(i, ranges.get(2 * i).plus(ranges.get(2 * i + 1)));
            }
            ranges.subList(MAX_RANGES / 2, MAX_RANGES).clear();
            length *= 2;
        }
        ranges.add(one);
    }

    List<FrameRangeTimes> ranges() {
        return List.copyOf(ranges);
    }
}
