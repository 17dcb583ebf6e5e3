package dev.detent.insight.recording;

import dev.detent.insight.profile.Frame;
import dev.detent.insight.profile.Stretch;
import java.util.ArrayList;
import java.util.List;

/** All frames in order, in stretches that double in length whenever there would be too many. */
final class History {
    private static final int MOST_STRETCHES = 1024;

    private final List<Stretch> stretches = new ArrayList<>();
    private long length = 1;

    void add(Frame frame) {
        Stretch one = new Stretch(frame.number(), 1, frame.nanos(), frame.nanos(), frame.droppedNanos());
        int last = stretches.size() - 1;
        if (last >= 0 && stretches.get(last).frames() < length) {
            stretches.set(last, stretches.get(last).plus(one));
            return;
        }
        if (stretches.size() == MOST_STRETCHES) {
            for (int i = 0; i < MOST_STRETCHES / 2; i++) {
                stretches.set(i, stretches.get(2 * i).plus(stretches.get(2 * i + 1)));
            }
            stretches.subList(MOST_STRETCHES / 2, MOST_STRETCHES).clear();
            length *= 2;
        }
        stretches.add(one);
    }

    List<Stretch> stretches() {
        return List.copyOf(stretches);
    }
}
