package dev.detent.tick.scheduler.plan;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickClock;
import dev.detent.tick.scheduler.time.Clock;
import dev.detent.tick.scheduler.time.Clocks;
import dev.detent.tick.scheduler.time.IntList;
import dev.detent.tick.scheduler.time.Nanos;
import dev.detent.tick.scheduler.time.Period;
import dev.detent.tick.scheduler.time.Recurrence;
import dev.detent.tick.scheduler.time.TimingWheel;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The deadlines of the timed functions that run in the same frames and count in the same unit.
 *
 * <p>Due functions lie anywhere in memory, so their cost is cache misses. All that booking a tick needs is therefore
 * one record of four longs in an array, and the entry is not touched.
 */
final class CooldownWheel {
    /** About a millisecond. */
    private static final int TIME_RESOLUTION_BITS = 20;

    private static final int DEADLINE = 0;
    private static final int STRIDE = 1;
    private static final int LAST_TICK = 2;
    private static final int TARGET = 3;
    private static final int RECORD = 4;

    /** Skips the rest of the array's header line, so that no record straddles two cache lines. */
    private static final int PADDING = 2;

    /** A target is a slot, its batch's number, and these two flags. */
    private static final long AWAITS_FIRST_TICK = 1L << 63;

    private static final long FIRST_TICK_STARTS_SERIES = 1L << 62;
    private static final long FLAGS = AWAITS_FIRST_TICK | FIRST_TICK_STARTS_SERIES;

    private final Traits traits;
    private final boolean countsFrames;
    private final TimingWheel wheel;
    private final Recurrence series = new Recurrence();
    private final IntList freeIds = new IntList();
    private final IntList due = new IntList();
    private long[] records = new long[PADDING];
    private long[] targets = {};
    private int ids;

    CooldownWheel(Traits traits, boolean countsFrames) {
        this.traits = traits;
        this.countsFrames = countsFrames;
        wheel = new TimingWheel(countsFrames ? 0 : TIME_RESOLUTION_BITS, id -> records[at(id) + DEADLINE]);
    }

    /** Adds a function whose first tick is immediate, and starts its series of deadlines (I1). */
    int addImmediate(Period period, long lastTick) {
        return add(series.start(period, 0), lastTick, FLAGS);
    }

    /** Adds a function whose first deadline is some way after this frame's start, as its first delta will be (I6). */
    int addDelayed(Period period, long wait) {
        Clock clock = traits.clock();
        long frameStart = clock.now() - clock.advance();
        long framesBefore = clock.frames() - (clock.isRunning() ? 1 : 0);
        series.start(period, Nanos.plus(countsFrames ? framesBefore : frameStart, wait));
        return add(series, frameStart, AWAITS_FIRST_TICK);
    }

    /** Gives a spread function another interval before its first tick, and keeps its turn as far as that fits. */
    int addStillDelayed(Period period, long deadline, long lastTick) {
        long wait = Math.max(0, deadline - now());
        series.start(period, wait > period.length() ? now() + 1 + wait % period.length() : deadline);
        return add(series, lastTick, AWAITS_FIRST_TICK);
    }

    /** Adds a function whose next deadline is one period after its last tick (I4). */
    int addAfter(Period period, long lastTick) {
        series.start(period, lastTick).step();
        return add(series, lastTick, 0);
    }

    void remove(int id) {
        wheel.remove(id);
        freeIds.add(id);
    }

    /** Says where a function's calls are to be listed. */
    void aim(int id, int batchNumber, int slot) {
        records[at(id) + TARGET] = (records[at(id) + TARGET] & FLAGS) | ((long) batchNumber << Integer.SIZE) | slot;
    }

    boolean isDue(int id) {
        return records[at(id) + DEADLINE] <= now();
    }

    long untilDue(int id) {
        return Math.max(0, records[at(id) + DEADLINE] - now());
    }

    /**
     * The ids that a frame as long as the last would list, in their order, if so many functions joined it for an
     * immediate tick. The first of those is ~0, the second ~1.
     */
    IntStream foretellDue(int joining, Clocks clocks) {
        TimingWheel trial = wheel.copy(id -> id < ids ? records[at(id) + DEADLINE] : 0);
        for (int i = 0; i < joining; i++) {
            trial.add(ids + i, 0);
        }
        // GAME gains what UNPAUSED gains, and gained nothing if the last frame was paused.
        Clock pace = traits.tickClock() == TickClock.GAME ? clocks.get(TickClock.UNPAUSED) : traits.clock();
        IntList listed = new IntList();
        // The deltas of a fixed rate differ by 1 ns.
        trial.expire(Nanos.plus(now(), 1 + (countsFrames ? 0 : pace.advance())), listed);
        return IntStream.range(0, listed.size()).map(listed::get).map(id -> id < ids ? id : ~(id - ids));
    }

    boolean awaitsFirstTick(int id) {
        return (records[at(id) + TARGET] & AWAITS_FIRST_TICK) != 0;
    }

    /** The time that a spread function's first tick waits for, or {@link Entry#NEVER}. */
    long delayedUntil(int id) {
        boolean delayed = (records[at(id) + TARGET] & FLAGS) == AWAITS_FIRST_TICK;
        if (!delayed) {
            return Entry.NEVER;
        }
        long deadline = records[at(id) + DEADLINE];
        // Frames to wait become time, at the length of the latest one.
        return countsFrames
                ? traits.clock().now()
                        + Math.max(0, deadline - now()) * traits.clock().advance()
                : deadline;
    }

    long lastTick(int id) {
        return records[at(id) + LAST_TICK];
    }

    /** Books the first tick of a newcomer that is due. */
    void bookFirstTick(int id) {
        wheel.remove(id);
        book(id, now(), traits.clock().now());
    }

    /**
     * Lists the due functions in their batches, and books their ticks at once. That is safe, since the only thing that
     * can cancel a call also forgets the deadline and the last tick (I5).
     */
    void listDue(Clocks clocks, @Nullable Batch[] batchesByNumber) {
        if (!traits.runsIn(clocks)) {
            return;
        }
        long now = now();
        long time = traits.clock().now();
        long advance = traits.clock().advance();
        wheel.expire(now, due);
        if (targets.length < due.size()) {
            targets = new long[2 * due.size()];
        }
        // A loop this short has many cache misses in flight at once, and the next one finds the records fetched.
        for (int i = 0; i < due.size(); i++) {
            targets[i] = records[at(due.get(i)) + TARGET];
        }
        for (int i = 0; i < due.size(); i++) {
            int id = due.get(i);
            long target = targets[i];
            long last = records[at(id) + LAST_TICK];
            long missed = book(id, now, time);
            requireNonNull(batchesByNumber[(int) ((target & ~FLAGS) >> Integer.SIZE)])
                    .markDue((int) target, last == Entry.NEVER ? advance : time - last, missed, clocks.frame());
        }
        due.clear();
    }

    /** Moves a function that is out of the wheel to its next deadline, and returns the periods that it missed. */
    private long book(int id, long now, long time) {
        int at = at(id);
        long target = records[at + TARGET];
        long deadline = (target & FIRST_TICK_STARTS_SERIES) != 0 ? now : records[at + DEADLINE];
        long missed = series.resume(deadline, records[at + STRIDE]).pass(now);
        store(id, series, time, target & ~FLAGS);
        return (target & AWAITS_FIRST_TICK) != 0 ? 0 : missed;
    }

    private int add(Recurrence deadlines, long lastTick, long flags) {
        int id = freeIds.isEmpty() ? ids++ : freeIds.pop();
        if (at(id) == records.length) {
            records = Arrays.copyOf(records, at(id + id / 2 + 1));
        }
        store(id, deadlines, lastTick, flags);
        return id;
    }

    private void store(int id, Recurrence deadlines, long lastTick, long target) {
        int at = at(id);
        records[at + DEADLINE] = deadlines.deadline();
        records[at + STRIDE] = deadlines.stride();
        records[at + LAST_TICK] = lastTick;
        records[at + TARGET] = target;
        wheel.add(id, deadlines.deadline());
    }

    private long now() {
        return countsFrames ? traits.clock().frames() : traits.clock().now();
    }

    private static int at(int id) {
        return PADDING + id * RECORD;
    }
}
