package dev.detent.physics.step;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The drivers of a simulation. A body has at most one of each kind, and a frame without any allocates nothing. */
final class Drivers {
    final Map<Track, Journey> journeys = new LinkedHashMap<>();
    final Map<Track, Thrust> thrusts = new LinkedHashMap<>();
    final Map<Track, Driver> walkers = new LinkedHashMap<>();

    /** Walkers go last, since they ride on the journeys. */
    private final List<Map<Track, ? extends Driver>> kinds = List.of(journeys, thrusts, walkers);

    void remove(Track track) {
        for (int i = 0; i < kinds.size(); i++) {
            kinds.get(i).remove(track);
        }
    }

    void beforeStep(StepClock clock, int step) {
        for (int i = 0; i < kinds.size(); i++) {
            if (!kinds.get(i).isEmpty()) {
                kinds.get(i).values().forEach(driver -> driver.beforeStep(clock, step));
            }
        }
    }

    /** Closes the frame, and drops the drivers that have nothing more to do. */
    void endFrame(StepClock clock) {
        for (int i = 0; i < kinds.size(); i++) {
            if (!kinds.get(i).isEmpty()) {
                kinds.get(i).values().removeIf(driver -> !driver.endFrame(clock));
            }
        }
    }
}
