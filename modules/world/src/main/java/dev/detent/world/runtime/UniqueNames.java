package dev.detent.world.runtime;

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
}
