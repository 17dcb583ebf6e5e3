package dev.detent.tick.scheduler.plan;

import dev.detent.tick.scheduler.time.Period;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives the spread functions that start together with one period evenly spaced parts of it (I6). */
final class Spreading {
    /** Successive multiples of this fill the unit interval evenly, so small groups do not all pick the same frame. */
    private static final double GOLDEN_FRACTION = 0.6180339887498949;

    private final Map<Period, List<Entry>> byPeriod = new LinkedHashMap<>();
    private double phase = 0.5;

    void add(Entry entry, Period period) {
        byPeriod.computeIfAbsent(period, key -> new ArrayList<>()).add(entry);
    }

    /** Starts the cooldowns of all that were added. */
    void start(Cooldowns cooldowns) {
        if (byPeriod.isEmpty()) {
            return;
        }
        byPeriod.forEach((period, group) -> {
            for (int i = 0; i < group.size(); i++) {
                long wait = 1 + (long) (period.length() * ((i + phase) / group.size()));
                group.get(i).cooldown = cooldowns.wheelOf(group.get(i)).addDelayed(period, wait);
            }
            phase = (phase + GOLDEN_FRACTION) % 1;
        });
        byPeriod.clear();
    }
}
