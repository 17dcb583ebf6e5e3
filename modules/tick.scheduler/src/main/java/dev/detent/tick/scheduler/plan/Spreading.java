package dev.detent.tick.scheduler.plan;

import dev.detent.tick.scheduler.time.Clock;
import dev.detent.tick.scheduler.time.Nanos;
import dev.detent.tick.scheduler.time.Period;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives the spread functions that start together with one period evenly spaced parts of it (I6). */
final class Spreading {
    /** Successive multiples of this fill the unit interval evenly, so small groups do not all pick the same frame. */
    private static final double GOLDEN_FRACTION = 0.6180339887498949;

    private final Map<Period, List<Cooldown>> byPeriod = new LinkedHashMap<>();
    private double phase = 0.5;

    void add(Cooldown cooldown, Period period) {
        byPeriod.computeIfAbsent(period, key -> new ArrayList<>()).add(cooldown);
    }

    /** Sets the first deadline of all that were added. Their wait is counted from the start of this frame. */
    void assign() {
        if (byPeriod.isEmpty()) {
            return;
        }
        byPeriod.forEach((period, group) -> {
            for (int i = 0; i < group.size(); i++) {
                delay(group.get(i), 1 + (long) (period.length() * ((i + phase) / group.size())));
            }
            phase = (phase + GOLDEN_FRACTION) % 1;
        });
        byPeriod.clear();
    }

    private static void delay(Cooldown cooldown, long wait) {
        Clock clock = cooldown.entry.traits.clock();
        long frameStart = clock.now() - clock.advance();
        long framesBefore = clock.frames() - (clock.isRunning() ? 1 : 0);
        cooldown.entry.lastTick = frameStart;
        cooldown.immediate = false;
        cooldown.restartAt(Nanos.plus(cooldown.countsFrames() ? framesBefore : frameStart, wait));
    }
}
