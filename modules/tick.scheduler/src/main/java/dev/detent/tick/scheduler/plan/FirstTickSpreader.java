package dev.detent.tick.scheduler.plan;

import dev.detent.tick.scheduler.time.TickPeriod;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Staggers the first ticks of spread functions that start together, evenly over their common period (rule I6). */
final class FirstTickSpreader {
    /** Successive multiples of this fill the unit interval evenly, so small groups do not all pick the same frame. */
    private static final double GOLDEN_FRACTION = 0.6180339887498949;

    private final Map<TickPeriod, List<TickEntry>> byPeriod = new LinkedHashMap<>();
    private double phase = 0.5;

    double phase() {
        return phase;
    }

    void setPhase(double saved) {
        if (saved < 0 || saved >= 1) {
            throw new IllegalArgumentException("The phase of spreading must be from 0 to 1, but is " + saved + ".");
        }
        phase = saved;
    }

    void add(TickEntry entry, TickPeriod period) {
        byPeriod.computeIfAbsent(period, key -> new ArrayList<>()).add(entry);
    }

    /** Gives each function that was added its first deadline. */
    void start(IntervalTickDeadlines intervals) {
        if (byPeriod.isEmpty()) {
            return;
        }
        byPeriod.forEach((period, group) -> {
            for (int i = 0; i < group.size(); i++) {
                long wait = 1 + (long) (period.length() * ((i + phase) / group.size()));
                group.get(i).timing().wheelId = intervals.wheelOf(group.get(i)).addDelayed(period, wait);
            }
            phase = (phase + GOLDEN_FRACTION) % 1;
        });
        byPeriod.clear();
    }
}
