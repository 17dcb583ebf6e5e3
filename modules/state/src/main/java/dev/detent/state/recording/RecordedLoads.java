package dev.detent.state.recording;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The saves that a recording holds, by the frame after which each was loaded; see {@link RecordingFormat#LOAD}. */
public final class RecordedLoads {
    /** Stands for the frame of the save that the run started from. */
    public static final long START = -1;

    private final List<ByteBuffer> saves = new ArrayList<>();
    private final Map<Long, Integer> numbers = new HashMap<>();

    RecordedLoads() {}

    /** Whether it says what the load after a frame has found. */
    public boolean has(long frame) {
        return numbers.containsKey(frame);
    }

    /** The file that was loaded after a frame, if one could be read. */
    public Optional<InputStream> saveAfter(long frame) {
        int number = numbers.getOrDefault(frame, 0);
        if (number == 0) {
            return Optional.empty();
        }
        ByteBuffer save = saves.get(number - 1);
        return Optional.of(new ByteArrayInputStream(save.array(), save.arrayOffset(), save.limit()));
    }

    /** Reads what follows the tag in a load's block. */
    void add(long frame, ByteBuffer entry) {
        long number = new BlockDecoder(entry).unsigned();
        if (entry.hasRemaining() && number == saves.size() + 1) {
            saves.add(entry.slice());
        } else if (entry.hasRemaining() || number < 0 || number > saves.size()) {
            throw new IllegalArgumentException("a load has an impossible number");
        }
        if (numbers.put(frame, (int) number) != null || numbers.size() > RecordingFormat.MAX_LOADS) {
            throw new IllegalArgumentException("it has too many loads");
        }
    }
}
