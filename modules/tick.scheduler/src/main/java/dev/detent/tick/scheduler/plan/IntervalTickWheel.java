package dev.detent.tick.scheduler.plan;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickClock;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.scheduler.time.FrameClock;
import dev.detent.tick.scheduler.time.FrameClocks;
import dev.detent.tick.scheduler.time.IntList;
import dev.detent.tick.scheduler.time.RecurringDeadline;
import dev.detent.tick.scheduler.time.SaturatingNanos;
import dev.detent.tick.scheduler.time.TickPeriod;
import dev.detent.tick.scheduler.time.TimingWheel;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the functions with an interval that are due, using a timing wheel. One instance serves the functions that share
 * a clock, run in the same frame modes, and count in the same unit, which is time or frames.
 *
 * <p>Due functions lie anywhere in memory, so their main cost is cache misses. So everything that is needed to record a
 * tick is in one record of four longs in an array, and the entry is not touched.
 */
final class IntervalTickWheel {
    /** About a millisecond. */
    private static final int TIME_RESOLUTION_BITS = 20;

    private static final int DEADLINE = 0;
    private static final int STRIDE = 1;
    private static final int LAST_TICK = 2;
    private static final int TARGET = 3;
    private static final int RECORD = 4;

    /** Skips the rest of the array's header line, so that no record straddles two cache lines. */
    private static final int PADDING = 2;

    /**
     * A <i>target</i> says where a function's call is listed. It packs a slot, a batch's number and these two flags.
     */
    private static final long AWAITS_FIRST_TICK = 1L << 63;

    private static final long FIRST_TICK_STARTS_SERIES = 1L << 62;
    private static final long FLAGS = AWAITS_FIRST_TICK | FIRST_TICK_STARTS_SERIES;

    private final TickSpecFlags specFlags;
    private final boolean countsFrames;
    private final TimingWheel wheel;
    private final transient RecurringDeadline series = new RecurringDeadline();
    private final IntList freeIds = new IntList();
    private final transient IntList due = new IntList();
    private final transient SlotSorter dueBySlot = new SlotSorter();
    private long[] records = new long[PADDING];

    private int ids;

    IntervalTickWheel(TickSpecFlags specFlags, boolean countsFrames) {
        this.specFlags = specFlags;
        this.countsFrames = countsFrames;
        wheel = new TimingWheel(countsFrames ? 0 : TIME_RESOLUTION_BITS, id -> records[offsetOf(id) + DEADLINE]);
    }

    /** Adds a function whose first tick is immediate, and starts its series of deadlines (rule I1). */
    int addImmediate(TickPeriod period, long lastTick) {
        return add(series.start(period, 0), lastTick, FLAGS);
    }

    /** Adds a spread function, whose first deadline is {@code wait} after this frame's start (rule I6). */
    int addDelayed(TickPeriod period, long wait) {
        FrameClock clock = specFlags.clock();
        long frameStart = clock.now() - clock.advance();
        long framesBefore = clock.frames() - (clock.isRunning() ? 1 : 0);
        series.start(period, SaturatingNanos.plus(countsFrames ? framesBefore : frameStart, wait));
        return add(series, frameStart, AWAITS_FIRST_TICK);
    }

    /** Adds a spread function whose interval changed before its first tick, and keeps its delay as far as that fits. */
    int addStillDelayed(TickPeriod period, long deadline, long lastTick) {
        long wait = Math.max(0, deadline - now());
        series.start(period, wait > period.length() ? now() + 1 + wait % period.length() : deadline);
        return add(series, lastTick, AWAITS_FIRST_TICK);
    }

    /** Adds a function whose next deadline is one period after its last tick (rule I4). */
    int addAfter(TickPeriod period, long lastTick) {
        series.start(period, lastTick).step();
        return add(series, lastTick, 0);
    }

    void remove(int id) {
        wheel.remove(id);
        freeIds.add(id);
    }

    /** Says where a function's calls are to be listed. */
    void setTarget(int id, int batchNumber, int slot) {
        records[offsetOf(id) + TARGET] =
                (records[offsetOf(id) + TARGET] & FLAGS) | ((long) batchNumber << Integer.SIZE) | slot;
    }

    boolean isDue(int id) {
        return records[offsetOf(id) + DEADLINE] <= now();
    }

    long untilDue(int id) {
        return Math.max(0, records[offsetOf(id) + DEADLINE] - now());
    }

    /** Whether a function is due in the next frame, if that frame is as long as the last. */
    boolean isDueNext(int id, FrameClocks clocks) {
        // GAME advances as far as UNPAUSED, but its own last advance is 0 if the last frame was paused.
        FrameClock pace = specFlags.tickClock() == TickClock.GAME ? clocks.get(TickClock.UNPAUSED) : specFlags.clock();
        // The deltas of a fixed rate differ by 1 ns.
        return records[offsetOf(id) + DEADLINE] <= SaturatingNanos.plus(now(), 1 + (countsFrames ? 0 : pace.advance()));
    }

    boolean awaitsFirstTick(int id) {
        return (records[offsetOf(id) + TARGET] & AWAITS_FIRST_TICK) != 0;
    }

    /** The time that a spread function's first tick waits for, or {@link TickEntry#NEVER}. */
    long delayedUntil(int id) {
        boolean delayed = (records[offsetOf(id) + TARGET] & FLAGS) == AWAITS_FIRST_TICK;
        if (!delayed) {
            return TickEntry.NEVER;
        }
        long deadline = records[offsetOf(id) + DEADLINE];
        // Convert the frames to wait into time, using the length of the latest frame.
        return countsFrames
                ? specFlags.clock().now()
                        + Math.max(0, deadline - now()) * specFlags.clock().advance()
                : deadline;
    }

    long lastTick(int id) {
        return records[offsetOf(id) + LAST_TICK];
    }

    void visitState(int id, StateVisitor visitor) {
        int at = offsetOf(id);
        visitor.number("lastTick", records[at + LAST_TICK]);
        visitor.number("deadline", records[at + DEADLINE]);
        visitor.number("stride", records[at + STRIDE]);
        visitor.number("firstTickFlags", records[at + TARGET] & FLAGS);
    }

    /** Records the first tick of a newcomer that is due. */
    void recordFirstTick(int id) {
        wheel.remove(id);
        recordTick(id, now(), specFlags.clock().now());
    }

    /**
     * Lists the due functions in their batches, and records their ticks before they run. That is safe, since anything
     * that cancels a call also discards the deadline and the last tick (rule I5).
     */
    void listDue(FrameClocks clocks, @Nullable TickBatch[] batchesByNumber) {
        if (!specFlags.runsIn(clocks)) {
            return;
        }
        long now = now();
        long time = specFlags.clock().now();
        long advance = specFlags.clock().advance();
        wheel.expire(now, due);
        dueBySlot.start(due.size());
        // This short loop lets the processor overlap many cache misses, so the next loop finds the records in cache.
        for (int i = 0; i < due.size(); i++) {
            dueBySlot.add((int) records[offsetOf(due.get(i)) + TARGET], due.get(i));
        }
        // The wheel's own order depends on when each function was put in it.
        dueBySlot.sort();
        for (int i = 0; i < due.size(); i++) {
            int id = dueBySlot.id(i);
            long target = records[offsetOf(id) + TARGET];
            long last = records[offsetOf(id) + LAST_TICK];
            long missed = recordTick(id, now, time);
            requireNonNull(batchesByNumber[(int) ((target & ~FLAGS) >> Integer.SIZE)])
                    .markDue((int) target, last == TickEntry.NEVER ? advance : time - last, missed, clocks.frame());
        }
        due.clear();
    }

    void save(int id, SaveWriter out) {
        int at = offsetOf(id);
        out.number("lastTick", records[at + LAST_TICK]);
        out.number("deadline", records[at + DEADLINE]);
        new RecurringDeadline().resume(0, records[at + STRIDE]).savePhase(out);
        out.flag("awaitsFirstTick", awaitsFirstTick(id));
        out.flag("firstTickStartsSeries", (records[at + TARGET] & FIRST_TICK_STARTS_SERIES) != 0);
    }

    /** Adds a function as it was saved. */
    int load(TickPeriod period, long lastTick, SaveReader in) {
        series.start(period, 0).loadPhase(in.whole("deadline", 0, Long.MAX_VALUE), in);
        long flags = (in.flag("awaitsFirstTick") ? AWAITS_FIRST_TICK : 0)
                | (in.flag("firstTickStartsSeries") ? FIRST_TICK_STARTS_SERIES : 0);
        return add(series, lastTick, flags);
    }

    /** Moves a function that is out of the wheel to its next deadline, and returns the periods that it missed. */
    private long recordTick(int id, long now, long time) {
        int at = offsetOf(id);
        long target = records[at + TARGET];
        long deadline = (target & FIRST_TICK_STARTS_SERIES) != 0 ? now : records[at + DEADLINE];
        long missed = series.resume(deadline, records[at + STRIDE]).advancePast(now);
        store(id, series, time, target & ~FLAGS);
        return (target & AWAITS_FIRST_TICK) != 0 ? 0 : missed;
    }

    private int add(RecurringDeadline deadlines, long lastTick, long flags) {
        int id = freeIds.isEmpty() ? ids++ : freeIds.pop();
        if (offsetOf(id) == records.length) {
            records = Arrays.copyOf(records, offsetOf(id + id / 2 + 1));
        }
        store(id, deadlines, lastTick, flags);
        return id;
    }

    private void store(int id, RecurringDeadline deadlines, long lastTick, long target) {
        int at = offsetOf(id);
        records[at + DEADLINE] = deadlines.deadline();
        records[at + STRIDE] = deadlines.stride();
        records[at + LAST_TICK] = lastTick;
        records[at + TARGET] = target;
        wheel.add(id, deadlines.deadline());
    }

    private long now() {
        return countsFrames ? specFlags.clock().frames() : specFlags.clock().now();
    }

    private static int offsetOf(int id) {
        return PADDING + id * RECORD;
    }
}
