package dev.detent.world.live;

import dev.detent.tick.TickControl;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Seeds components' random streams from the scene's seed and their full names, with a salt if an earlier actor of the
 * name may have had those streams.
 *
 * <p>A count of each name's uses would grow for ever, and a count of all spawns would depend on the tick order. So the
 * salt is made of the frame and of the deaths under that name in that frame, and only so many used names are
 * remembered. After that every spawn is salted.
 */
final class RandomStreams {
    private static final long NO_SALT = 0;
    private static final int MAX_USED_NAMES = 4096;

    private final long seed;
    private final TickControl control;

    /** The dead actors that had unsalted streams. It exceeds its limit only by those then alive or listed in levels. */
    private final Set<String> usedNames = new HashSet<>();

    /** It changes only with the frame, so that the tick order does not decide which spawns are salted. */
    private boolean saltsAllSpawns;

    private Map<String, Integer> deathsInFrame = new HashMap<>();
    private long frame;

    RandomStreams(long seed, TickControl control) {
        this.seed = seed;
        this.control = control;
    }

    /** The salt of an actor that is created now; {@code listed} if a level is loading it. */
    long saltFor(String actor, boolean listed) {
        catchUp();
        int deaths = deathsInFrame.getOrDefault(actor, 0);
        if (deaths == 0 && !usedNames.contains(actor) && (listed || !saltsAllSpawns)) {
            return NO_SALT;
        }
        return mix(mix(frame) + deaths) | 1;
    }

    void noteDeath(String actor) {
        catchUp();
        deathsInFrame.merge(actor, 1, Integer::sum);
    }

    /** Notes that a dead actor had asked for a stream. Call it in the frame of its death. */
    void noteUsed(String actor, long salt) {
        if (salt == NO_SALT) {
            usedNames.add(actor);
        }
    }

    /** Any thread may call this. */
    RandomGenerator stream(String component, long salt) {
        long state = mix(seed);
        for (int i = 0; i < component.length(); i++) {
            state = mix(state ^ component.charAt(i));
        }
        return new SplittableRandom(salt == NO_SALT ? state : mix(state ^ salt));
    }

    private void catchUp() {
        if (frame != control.frame()) {
            frame = control.frame();
            saltsAllSpawns = usedNames.size() >= MAX_USED_NAMES;
            // Clearing would keep the table of the busiest frame, and walk it every time.
            deathsInFrame = deathsInFrame.isEmpty() ? deathsInFrame : new HashMap<>();
        }
    }

    private static long mix(long value) {
        return new SplittableRandom(value).nextLong();
    }
}
