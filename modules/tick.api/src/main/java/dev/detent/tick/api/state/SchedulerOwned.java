package dev.detent.tick.api.state;

import dev.detent.tick.api.host.CallerCheck;

/** A {@link Rewound} object of which presentations, or other engines, have instances too. */
public interface SchedulerOwned {
    /** Whether a snapshot of the scheduler with this check must copy it. */
    boolean isStateOf(CallerCheck scheduler);
}
