package dev.detent.tick.scheduler.plan;

import dev.detent.tick.scheduler.time.Clock;
import dev.detent.tick.scheduler.time.Period;
import dev.detent.tick.scheduler.time.Recurrence;

/** The deadlines of one timed function that has joined the plan. */
final class Cooldown extends Recurrence {
    final Entry entry;
    int id;

    /** Whether its first tick is still to come. */
    boolean first = true;

    /** Whether that tick starts the series of deadlines; a spread one keeps to the series that it was given. */
    boolean immediate = true;

    Cooldown(Entry entry, Period period) {
        super(period);
        this.entry = entry;
    }

    /** The present moment, in the unit of its deadlines. */
    long now() {
        Clock clock = entry.traits.clock();
        return countsFrames() ? clock.frames() : clock.now();
    }

    /** Moves past a tick at this moment, and returns the periods that it missed. */
    long tick(long now) {
        if (!first) {
            return pass(now);
        }
        first = false;
        if (immediate) {
            restartAt(now);
        }
        pass(now);
        return 0;
    }
}
