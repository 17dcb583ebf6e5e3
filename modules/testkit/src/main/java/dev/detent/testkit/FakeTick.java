package dev.detent.testkit;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickContext;
import dev.detent.tick.TickGroup;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * A {@link TickContext} for calling a tick function by hand. It starts as frame 1 in PRE_PHYSICS. It keeps what is
 * deferred until {@link #runDeferred}. For one thread at a time.
 */
public final class FakeTick implements TickContext {
    private final long deltaNanos;
    private final FakeHandle self = new FakeHandle("test");
    private final Queue<Runnable> deferred = new ArrayDeque<>();
    private long frame = 1;
    private long missedPeriods;
    private TickGroup group = TickGroup.PRE_PHYSICS;

    private FakeTick(long deltaNanos) {
        this.deltaNanos = deltaNanos;
    }

    /** A tick with a delta, which cannot be negative. */
    public static FakeTick of(Duration delta) {
        if (delta.isNegative()) {
            throw new IllegalArgumentException("A delta cannot be negative, but is " + delta + ".");
        }
        return new FakeTick(delta.toNanos());
    }

    /** Sets the frame's number. */
    public FakeTick inFrame(long number) {
        frame = number;
        return this;
    }

    /** Sets the group. */
    public FakeTick in(TickGroup startGroup) {
        group = requireNonNull(startGroup, "startGroup");
        return this;
    }

    /** Sets the missed periods. */
    public FakeTick missed(long periods) {
        missedPeriods = periods;
        return this;
    }

    /** Runs what was deferred, in order, as the barrier would. Returns how many actions there were. */
    public int runDeferred() {
        int count = 0;
        for (; !deferred.isEmpty(); count++) {
            deferred.remove().run();
        }
        return count;
    }

    @Override
    public long frame() {
        return frame;
    }

    @Override
    public long deltaNanos() {
        return deltaNanos;
    }

    @Override
    public float deltaSeconds() {
        return (float) (deltaNanos * 1e-9);
    }

    @Override
    public long missedPeriods() {
        return missedPeriods;
    }

    @Override
    public TickGroup group() {
        return group;
    }

    @Override
    public FakeHandle self() {
        return self;
    }

    @Override
    public void defer(Runnable action) {
        deferred.add(action);
    }
}
