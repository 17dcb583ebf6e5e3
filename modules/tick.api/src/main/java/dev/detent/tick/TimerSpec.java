package dev.detent.tick;

import static java.util.Objects.requireNonNull;

import java.time.Duration;

/** When a timer fires. Immutable, and safe on any thread: each method that sets something returns a new spec. */
public final class TimerSpec {
    private final Timing timing;
    private final TickClock clock;
    private final int maxCallsPerFrame;
    private final String name;
    private final String owner;

    private TimerSpec(Timing timing) {
        this(timing, TickClock.GAME, 1, "", "");
    }

    private TimerSpec(Timing timing, TickClock clock, int maxCallsPerFrame, String name, String owner) {
        this.timing = timing;
        this.clock = requireNonNull(clock, "clock");
        this.maxCallsPerFrame = maxCallsPerFrame;
        this.name = requireNonNull(name, "name");
        this.owner = requireNonNull(owner, "owner");
    }

    /** Fires once, when the delay has passed. */
    public static TimerSpec after(Duration delay) {
        Require.notNegative(delay, "A delay");
        return new TimerSpec(new Timing(delay, 0, false, false));
    }

    /** Fires once, in the next frame in which its clock runs, and never in the frame that starts it. */
    public static TimerSpec nextFrame() {
        return new TimerSpec(new Timing(Duration.ZERO, 0, false, true));
    }

    /** Fires at the end of each interval, without drift. */
    public static TimerSpec every(Duration interval) {
        if (interval.isNegative() || interval.isZero()) {
            throw new IllegalArgumentException("A looping timer needs a positive interval, but got " + interval + ".");
        }
        return new TimerSpec(new Timing(interval, 0, true, false));
    }

    /** Fires exactly so many times a second. */
    public static TimerSpec atRate(int hertz) {
        return new TimerSpec(new Timing(Duration.ZERO, Require.rate(hertz), true, false));
    }

    /** Chooses the clock; the default is {@link TickClock#GAME}. */
    public TimerSpec on(TickClock clock) {
        return new TimerSpec(timing, clock, maxCallsPerFrame, name, owner);
    }

    /** Makes a late looping timer catch up call by call. The last call of a frame reports any rest as missed. */
    public TimerSpec catchingUp(int maxCallsPerFrame) {
        return new TimerSpec(timing, clock, Require.positive(maxCallsPerFrame, "A cap on calls"), name, owner);
    }

    /** Names the timer in errors. */
    public TimerSpec named(String name) {
        return new TimerSpec(timing, clock, maxCallsPerFrame, name, owner);
    }

    /** Names who is answerable for the timer. A plugin's context sets this itself. */
    public TimerSpec ownedBy(String owner) {
        return new TimerSpec(timing, clock, maxCallsPerFrame, name, owner);
    }

    /** The delay from {@link #after} or the interval from {@link #every}; otherwise zero. */
    public Duration duration() {
        return timing.duration();
    }

    /** The rate from {@link #atRate}, or zero. */
    public int hertz() {
        return timing.hertz();
    }

    /** Whether it fires more than once. */
    public boolean isLooping() {
        return timing.looping();
    }

    /** Whether it came from {@link #nextFrame}. */
    public boolean isNextFrame() {
        return timing.nextFrame();
    }

    /** The clock that it lives by. */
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

    private record Timing(Duration duration, int hertz, boolean looping, boolean nextFrame) {}
}
