package dev.detent.tick;

import static java.util.Objects.requireNonNull;

import java.time.Duration;

/** When a timer fires. Immutable, and safe on any thread: each method that sets something returns a new spec. */
public final class TimerSpec {
    private final TimerSchedule schedule;
    private final TickClock clock;
    private final int maxCallsPerFrame;
    private final String name;
    private final String owner;

    private TimerSpec(TimerSchedule schedule) {
        this(schedule, TickClock.GAME, 1, "", "");
    }

    private TimerSpec(TimerSchedule schedule, TickClock clock, int maxCallsPerFrame, String name, String owner) {
        this.schedule = schedule;
        this.clock = requireNonNull(clock, "clock");
        this.maxCallsPerFrame = maxCallsPerFrame;
        this.name = requireNonNull(name, "name");
        this.owner = requireNonNull(owner, "owner");
    }

    /** Fires once, when the delay has passed. */
    public static TimerSpec after(Duration delay) {
        SpecArgumentChecks.notNegative(delay, "A delay");
        return new TimerSpec(new TimerSchedule(delay, 0, false, false));
    }

    /** Fires once, in the next frame in which its clock runs, and never in the frame that starts it. */
    public static TimerSpec nextFrame() {
        return new TimerSpec(new TimerSchedule(Duration.ZERO, 0, false, true));
    }

    /** Fires at the end of each interval, without drift. */
    public static TimerSpec every(Duration interval) {
        if (interval.isNegative() || interval.isZero()) {
            throw new IllegalArgumentException("A looping timer needs a positive interval, but got " + interval + ".");
        }
        return new TimerSpec(new TimerSchedule(interval, 0, true, false));
    }

    /** Fires at an exact rate, in times per second. */
    public static TimerSpec atRate(int hertz) {
        return new TimerSpec(new TimerSchedule(Duration.ZERO, SpecArgumentChecks.rate(hertz), true, false));
    }

    /** Chooses the clock; the default is {@link TickClock#GAME}. */
    public TimerSpec on(TickClock clock) {
        return new TimerSpec(schedule, clock, maxCallsPerFrame, name, owner);
    }

    /**
     * Makes a late looping timer fire once for each missed period, up to a limit in each frame. The last call of a
     * frame reports any further periods as missed.
     */
    public TimerSpec catchingUp(int maxCallsPerFrame) {
        return new TimerSpec(
                schedule, clock, SpecArgumentChecks.positive(maxCallsPerFrame, "A cap on calls"), name, owner);
    }

    /** Names the timer in errors. */
    public TimerSpec named(String name) {
        return new TimerSpec(schedule, clock, maxCallsPerFrame, name, owner);
    }

    /** Names the timer's owner, which errors and profiles show. A plugin's context sets this to the plugin's id. */
    public TimerSpec ownedBy(String owner) {
        return new TimerSpec(schedule, clock, maxCallsPerFrame, name, owner);
    }

    /** The delay from {@link #after} or the interval from {@link #every}; otherwise zero. */
    public Duration duration() {
        return schedule.duration();
    }

    /** The rate from {@link #atRate}, or zero. */
    public int hertz() {
        return schedule.hertz();
    }

    /** Whether it fires more than once. */
    public boolean isLooping() {
        return schedule.looping();
    }

    /** Whether it came from {@link #nextFrame}. */
    public boolean isNextFrame() {
        return schedule.nextFrame();
    }

    /** The clock that it runs on. */
    public TickClock clock() {
        return clock;
    }

    /** The cap from {@link #catchingUp}, or 1. */
    public int maxCallsPerFrame() {
        return maxCallsPerFrame;
    }

    /** The name from {@link #named}; empty if there is none. */
    public String name() {
        return name;
    }

    /** The owner from {@link #ownedBy}; empty if there is none. */
    public String owner() {
        return owner;
    }

    private record TimerSchedule(Duration duration, int hertz, boolean looping, boolean nextFrame) {}
}
