package dev.detent.tick.scheduler.plan;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.scheduler.time.Clocks;
import dev.detent.tick.scheduler.time.IntList;
import dev.detent.tick.scheduler.time.Period;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The deadlines of all timed functions that have joined the plan: finds each one's wheel, and numbers their batches.
 */
final class Cooldowns {
    private static final int COHORTS = 8;

    private final @Nullable CooldownWheel[] wheels = new CooldownWheel[2 * COHORTS];
    private final IntList freeNumbers = new IntList();
    private @Nullable Batch[] batchesByNumber = new Batch[8];
    private int numbers;

    /** The wheel of a function that has a period. */
    CooldownWheel wheelOf(Entry entry) {
        boolean countsFrames = requireNonNull(entry.period).unit() == Period.Unit.FRAMES;
        int index = entry.traits.cohort() + (countsFrames ? COHORTS : 0);
        CooldownWheel wheel = wheels[index];
        if (wheel == null) {
            wheel = new CooldownWheel(entry.traits, countsFrames);
            wheels[index] = wheel;
        }
        return wheel;
    }

    /** Forgets a function's deadline, if it has one. */
    void stop(Entry entry) {
        if (entry.cooldown != Entry.NO_COOLDOWN) {
            wheelOf(entry).remove(entry.cooldown);
            entry.cooldown = Entry.NO_COOLDOWN;
        }
    }

    /**
     * Gives a function another period. Its last tick moves out of its old record, and into a new one if it needs one.
     */
    void change(Entry entry, @Nullable Period period) {
        boolean firstTickToCome = entry.lastTick == Entry.NEVER;
        long delayedUntil = Entry.NEVER;
        if (entry.cooldown != Entry.NO_COOLDOWN) {
            firstTickToCome = wheelOf(entry).awaitsFirstTick(entry.cooldown);
            delayedUntil = wheelOf(entry).delayedUntil(entry.cooldown);
            entry.lastTick = wheelOf(entry).lastTick(entry.cooldown);
            stop(entry);
        }
        entry.period = period;
        if (period == null || entry.state != Entry.State.JOINED) {
            return;
        }
        CooldownWheel wheel = wheelOf(entry);
        if (delayedUntil != Entry.NEVER) {
            entry.cooldown = wheel.addStillDelayed(period, delayedUntil, entry.lastTick);
        } else if (firstTickToCome) {
            entry.cooldown = wheel.addImmediate(period, entry.lastTick);
        } else {
            entry.cooldown = wheel.addAfter(period, entry.lastTick);
        }
    }

    /** In the order in which they list their functions. */
    Stream<CooldownWheel> wheels() {
        return Arrays.stream(wheels).filter(Objects::nonNull);
    }

    void listDue(Clocks clocks) {
        for (CooldownWheel wheel : wheels) {
            if (wheel != null) {
                wheel.listDue(clocks, batchesByNumber);
            }
        }
    }

    int number(Batch batch) {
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
