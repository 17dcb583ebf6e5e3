package dev.detent.tick.scheduler.plan;

import dev.detent.tick.scheduler.time.FrameClocks;
import dev.detent.tick.scheduler.time.IntList;
import dev.detent.tick.scheduler.time.TickPeriod;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The deadlines of all the functions in the plan that have an interval. It finds each function's wheel, and numbers the
 * batches so that a wheel can refer to them.
 */
final class IntervalTickDeadlines {
    private static final int CLOCKS_AND_MODES = 8;

    private final @Nullable IntervalTickWheel[] wheels = new IntervalTickWheel[2 * CLOCKS_AND_MODES];
    private final IntList freeNumbers = new IntList();
    private @Nullable TickBatch[] batchesByNumber = new TickBatch[8];
    private int numbers;

    /** The wheel of a function that has a period. */
    IntervalTickWheel wheelOf(TickEntry entry) {
        boolean countsFrames = entry.countsFrames();
        int index = entry.specFlags.clockAndMode() + (countsFrames ? CLOCKS_AND_MODES : 0);
        IntervalTickWheel wheel = wheels[index];
        if (wheel == null) {
            wheel = new IntervalTickWheel(entry.specFlags, countsFrames);
            wheels[index] = wheel;
        }
        return wheel;
    }

    /** Forgets a function's deadline, if it has one. */
    void stop(TickEntry entry) {
        if (entry.wheelId() != TickEntry.NOT_IN_WHEEL) {
            wheelOf(entry).remove(entry.wheelId());
            entry.timing().wheelId = TickEntry.NOT_IN_WHEEL;
        }
    }

    /** Changes a function's period, and carries the time of its last tick over to its new record, if it needs one. */
    void changePeriod(TickEntry entry, @Nullable TickPeriod period) {
        boolean firstTickToCome = entry.lastTick == TickEntry.NEVER;
        long delayedUntil = TickEntry.NEVER;
        if (entry.wheelId() != TickEntry.NOT_IN_WHEEL) {
            firstTickToCome = wheelOf(entry).awaitsFirstTick(entry.wheelId());
            delayedUntil = wheelOf(entry).delayedUntil(entry.wheelId());
            entry.lastTick = wheelOf(entry).lastTick(entry.wheelId());
            stop(entry);
        }
        entry.timing().period = period;
        if (period == null || entry.state() != TickEntry.EntryState.JOINED) {
            return;
        }
        IntervalTickWheel wheel = wheelOf(entry);
        if (delayedUntil != TickEntry.NEVER) {
            entry.timing().wheelId = wheel.addStillDelayed(period, delayedUntil, entry.lastTick);
        } else if (firstTickToCome) {
            entry.timing().wheelId = wheel.addImmediate(period, entry.lastTick);
        } else {
            entry.timing().wheelId = wheel.addAfter(period, entry.lastTick);
        }
    }

    void listDue(FrameClocks clocks) {
        for (IntervalTickWheel wheel : wheels) {
            if (wheel != null) {
                wheel.listDue(clocks, batchesByNumber);
            }
        }
    }

    /** Drops the wheels, which must be empty. A wheel's time cannot go back. */
    void dropWheels() {
        Arrays.fill(wheels, null);
    }

    int assignNumber(TickBatch batch) {
        int number = freeNumbers.isEmpty() ? numbers++ : freeNumbers.pop();
        if (number == batchesByNumber.length) {
            batchesByNumber = Arrays.copyOf(batchesByNumber, 2 * number);
        }
        batchesByNumber[number] = batch;
        return number;
    }

    void forgetNumber(int number) {
        batchesByNumber[number] = null;
        freeNumbers.add(number);
    }
}
