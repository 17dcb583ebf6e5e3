package dev.detent.world.live;

import dev.detent.tick.TickControl;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Seeds components' random streams from the scene's seed, their full names, and a salt that tells their actor from
 * earlier ones of its name.
 *
 * <p>A count of each name's uses would grow for ever, and a count of all spawns would depend on the tick order. So the
 * salt is made of the frame and of the deaths under that name in that frame. Only the first actor of a name that the
 * scene lists, or that is spawned before the first frame, has no salt.
 */
final class RandomStreams {
    private static final long NO_SALT = 0;

    private final long seed;
    private final TickControl control;

    /** The names whose unsalted streams are used up: at most those of the scene's levels and of its start. */
    private final Set<String> spent = new HashSet<>();

    private Map<String, Integer> deathsInFrame = new HashMap<>();
    private long frame;

    RandomStreams(long seed, TickControl control) {
        this.seed = seed;
        this.control = control;
    }

    /** The salt of an actor that is created now; {@code listed} if a level is loading it. */
    long saltFor(String actor, boolean listed) {
        catchUp();
        if ((listed || frame == 0) && !spent.contains(actor)) {
            return NO_SALT;
        }
        return mix(mix(frame) + deathsInFrame.getOrDefault(actor, 0)) | 1;
    }

    void noteDeath(String actor, long salt) {
        catchUp();
        deathsInFrame.merge(actor, 1, Integer::sum);
        if (salt == NO_SALT) {
            spent.add(actor);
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
            // Clearing would keep the table of the busiest frame, and walk it every time.
            deathsInFrame = deathsInFrame.isEmpty() ? deathsInFrame : new HashMap<>();
        }
    }

    private static long mix(long value) {
        return new SplittableRandom(value).nextLong();
    }
}
