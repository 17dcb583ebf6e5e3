package dev.detent.testkit;

import dev.detent.tick.TickContext;
import dev.detent.tick.TickGroup;
import java.time.Duration;

/** One call to a tick function. Immutable, and safe on any thread. */
public final class RecordedTick {
    private final String function;
    private final String owner;
    private final long frame;
    private final TickGroup group;
    private final long deltaNanos;
    private final long missedPeriods;

    RecordedTick(TickContext tick) {
        function = tick.self().name();
        owner = tick.self().owner();
        frame = tick.frame();
        group = tick.group();
        deltaNanos = tick.deltaNanos();
        missedPeriods = tick.missedPeriods();
    }

    /** The function's name; a component's is {@code actor/component}. */
    public String function() {
        return function;
    }

    /** The id of the plugin that registered it. */
    public String owner() {
        return owner;
    }

    /** The frame's number; the first is 1. */
    public long frame() {
        return frame;
    }

    /** The group that it ran in, after any demotion. */
    public TickGroup group() {
        return group;
    }

    /** The delta that it was given. */
    public Duration delta() {
        return Duration.ofNanos(deltaNanos);
    }

    /** The periods that it was told it had missed. */
    public long missedPeriods() {
        return missedPeriods;
    }

    @Override
    public String toString() {
        return function + " in " + group + " of frame " + frame + ", delta " + deltaNanos + " ns";
    }
}
