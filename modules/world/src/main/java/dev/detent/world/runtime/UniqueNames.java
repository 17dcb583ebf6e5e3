package dev.detent.world.runtime;

import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.world.ActorSpec;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;

/** Makes the names for {@link ActorSpec#withUniqueName}. Its counts last for one frame, so they are not state. */
final class UniqueNames {
    private static final int HEX_DIGITS = 12;

    private final Map<String, Integer> spawnsByCaller = new HashMap<>();
    private long frame;

    /** A hash keeps the names short, even if each spawned actor spawns the next. */
    String next(String wanted, String caller, long thisFrame) {
        if (frame != thisFrame) {
            frame = thisFrame;
            spawnsByCaller.clear();
        }
        long hash =
                RandomStream.firstLong(RandomStream.firstLong(frame) + spawnsByCaller.merge(caller, 1, Integer::sum));
        for (int i = 0; i < caller.length(); i++) {
            hash = RandomStream.firstLong(hash ^ caller.charAt(i));
        }
        return wanted + "@" + HexFormat.of().toHexDigits(hash, HEX_DIGITS);
    }

    /** Only a spawn between this frame and the next depends on it. */
    void save(SaveWriter out) {
        out.number("uniqueNamesFrame", frame);
        out.number("uniqueNames", spawnsByCaller.getOrDefault("", 0));
    }

    void load(SaveReader in) {
        frame = in.whole("uniqueNamesFrame", 0, Long.MAX_VALUE);
        spawnsByCaller.clear();
        spawnsByCaller.put("", in.integer("uniqueNames", 0, Integer.MAX_VALUE));
    }
}
