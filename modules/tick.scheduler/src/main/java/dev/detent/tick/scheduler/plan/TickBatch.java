package dev.detent.tick.scheduler.plan;

import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.scheduler.call.PerClassTickLoop;
import dev.detent.tick.scheduler.call.ThreadTickContext;
import dev.detent.tick.scheduler.graph.PackedTickPlacement;
import dev.detent.tick.scheduler.time.FrameClock;
import dev.detent.tick.scheduler.time.FrameClocks;
import dev.detent.tick.scheduler.time.IntList;
import dev.detent.tick.scheduler.workers.WorkerJob;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tick functions of one class that can run in any order at one point of the frame.
 *
 * <p>A <i>timed</i> batch holds functions with an interval, and calls only the slots that were listed as due. An
 * untimed batch calls all its slots, and keeps one time of the last tick for all of them, so that the hot loop never
 * touches an entry.
 */
public final class TickBatch extends OrderedTickSlots {

    final TickStage stage;
    final TickBatchKey key;
    final @Nullable WorkerJob job;
    boolean needsTidying;

    private final TickSpecFlags specFlags;
    private final IntervalTickDeadlines intervals;
    private final int number;
    private final IntList removedSlots = new IntList();

    private int callsAtBegin;

    /** The size of {@link #removedSlots}, here so that beginning the batch loads no other object. */
    private int removedCount;

    private long listedInFrame;
    private long ranInFrame;
    private long lastTick = TickEntry.NEVER;

    /** Whether a function was added whose last tick differs from the batch's. */
    private boolean mixedLastTicks;

    TickBatch(
            TickStage stage,
            TickBatchKey key,
            TickSpecFlags specFlags,
            PerClassTickLoop loop,
            IntervalTickDeadlines intervals) {
        super(loop, stage.group(), key.end, key.access);
        this.stage = stage;
        this.key = key;
        this.specFlags = specFlags;
        contextLoader = ContextLoader.of(key.type);
        this.intervals = intervals;
        number = key.timed ? intervals.assignNumber(this) : -1;
        int start = stage.group().ordinal();
        int lane = stage.isWave() ? PackedTickPlacement.WAVE_LANE : PackedTickPlacement.lane(start, key.end);
        job = switch (key.threading) {
            case ANY_THREAD -> new WorkerJob(this, lane, key.awaitedLanes, key.end > start);
            case PARALLEL -> WorkerJob.parallel(this, PackedTickPlacement.PARALLEL_LANE, key.conflictsWithItself());
            case GAME_THREAD -> null;
        };
    }

    /** The lanes in which the jobs of earlier layers must be done before this batch runs. */
    public int awaitedLanes() {
        return key.awaitedLanes;
    }

    public TickThreading threading() {
        return key.threading;
    }

    /** Whether it runs together with another batch of its layer. */
    public boolean runsWith(TickBatch other) {
        return key.threading == other.key.threading
                && (key.threading != TickThreading.GAME_THREAD || key.awaitedLanes == other.key.awaitedLanes);
    }

    /** How many calls {@link #begin} found, without the holes. */
    public int callsAtBegin() {
        return callsAtBegin;
    }

    /** Works out this frame's calls, of which there may be none. */
    public void begin(FrameClocks clocks) {
        if (key.timed ? listedInFrame != clocks.frame() : !specFlags.runsIn(clocks)) {
            startList();
            callsAtBegin = 0;
            return;
        }
        callsAtBegin = key.timed ? count() : functionCount() - removedCount;
        if (!key.timed) {
            FrameClock clock = specFlags.clock();
            boolean inStep = lastTick == TickEntry.NEVER || lastTick == clock.now() - clock.advance();
            if (inStep && !mixedLastTicks && !key.dilated) {
                callAll(slots(), clock.advance());
            } else {
                listEach(clock);
            }
            lastTick = clock.now();
        }
        ranInFrame = clocks.frame();
    }

    void add(TickEntry entry, long frame) {

        entry.batch = this;
        entry.frame = frame;
        append(entry);
        noteOwner(entry.owner());
        loop.countFunction();
        if (entry.lastTick != TickEntry.NEVER) {
            lastTick = lastTick == TickEntry.NEVER ? entry.lastTick : lastTick;
            mixedLastTicks |= entry.lastTick != lastTick;
        }
    }

    /** Removes a function while no frame runs. */
    void remove(TickEntry entry) {
        entry.batch = null;
        free(entry.slot);
    }

    /** Removes a function during a frame. That cancels its call, unless workers may have it already (rule C1). */
    void removeDuringFrame(TickEntry entry, long frame) {
        entry.batch = null;
        removedSlots.add(entry.slot);
        removedCount++;
        if (job == null || ranInFrame != frame) {
            functions[entry.slot] = null;
        }
    }

    void markDue(int slot, long delta, long missed, long frame) {
        if (listedInFrame != frame) {
            listedInFrame = frame;
            startList();
        }
        addCall(slot, key.dilated && handles[slot] instanceof TickEntry entry ? entry.dilate(delta) : delta, missed);
    }

    /** Whether a function's call in this frame has started, or can no longer be cancelled. */
    boolean hasCalled(TickEntry entry, long frame, ThreadTickContext gameThread) {
        int position = ranInFrame == frame ? positionOf(entry.slot) : -1;
        return position >= 0 && (job != null || gameThread.hasReached(this, position));
    }

    long lastTickOf(TickEntry entry) {
        return !key.timed && ranInFrame >= entry.frame ? lastTick : entry.lastTick;
    }

    /** Frees the slots of the functions that left during the frame. */
    void freeRemovedSlots() {
        removedCount = 0;
        while (!removedSlots.isEmpty()) {
            free(removedSlots.pop());
        }
    }

    boolean isEmpty() {
        return functionCount() == 0;
    }

    void discard() {
        stage.drop(this);
        if (key.timed) {
            intervals.forgetNumber(number);
        }
    }

    /** Visits the functions that have not left. */
    void forEachEntry(Consumer<TickEntry> action) {
        for (int slot = 0; slot < slots(); slot++) {
            if (handles[slot] instanceof TickEntry entry && entry.batch == this && entry.slot == slot) {
                action.accept(entry);
            }
        }
    }

    @Override
    void slotAssigned(TickEntry entry) {
        if (key.timed) {
            intervals.wheelOf(entry).setTarget(entry.wheelId(), number, entry.slot);
        }
    }

    private void listEach(FrameClock clock) {
        startList();
        for (int slot = 0; slot < slots(); slot++) {
            if (functions[slot] != null && handles[slot] instanceof TickEntry entry) {
                long last = lastTickOf(entry);
                addCall(slot, entry.dilate(last == TickEntry.NEVER ? clock.advance() : clock.now() - last), 0);
            }
        }
        mixedLastTicks = false;
    }
}
