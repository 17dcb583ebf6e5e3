package dev.detent.tick.scheduler.plan;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.scheduler.call.PerClassTickLoop;
import dev.detent.tick.scheduler.call.ThreadTickContext;
import dev.detent.tick.scheduler.call.TickCallList;
import dev.detent.tick.scheduler.graph.PackedTickPlacement;
import dev.detent.tick.scheduler.time.FrameClock;
import dev.detent.tick.scheduler.time.FrameClocks;
import dev.detent.tick.scheduler.time.IntList;
import dev.detent.tick.scheduler.workers.WorkerJob;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Tick functions of one class that can run in any order at one point of the frame.
 *
 * <p>New functions are appended, so the batch stays in order of age, which is roughly the order in memory. A removed
 * function leaves a hole, so that the positions held by a running frame stay valid. The batch is compacted at a frame's
 * start, once a quarter of its slots are holes.
 *
 * <p>A <i>timed</i> batch holds functions with an interval, and calls only the slots that were listed as due. An
 * untimed batch calls all its slots, and keeps one time of the last tick for all of them, so that the hot loop never
 * touches an entry.
 */
public final class TickBatch extends TickCallList {
    private static final int HOLE_SHARE = 4;

    final TickStage stage;
    final TickBatchKey key;
    final @Nullable WorkerJob job;
    boolean needsCompaction;

    private final TickSpecFlags specFlags;
    private final IntervalTickDeadlines intervals;
    private final int number;
    private final IntList removedSlots = new IntList();
    private int slots;
    private int holes;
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
        super(loop, stage.group(), key.end);
        this.stage = stage;
        this.key = key;
        this.specFlags = specFlags;
        contextLoader = ContextLoader.of(key.type);
        this.intervals = intervals;
        number = key.timed ? intervals.assignNumber(this) : -1;
        int start = stage.group().ordinal();
        int lane = stage.isWave() ? PackedTickPlacement.WAVE_LANE : PackedTickPlacement.lane(start, key.end);
        job = key.anyThread ? new WorkerJob(this, lane, key.awaitedLanes, key.end > start) : null;
    }

    /** The lanes in which the jobs of earlier layers must be done before this batch runs. */
    public int awaitedLanes() {
        return key.awaitedLanes;
    }

    /** Works out this frame's calls, of which there may be none. */
    public void begin(FrameClocks clocks) {
        if (key.timed ? listedInFrame != clocks.frame() : !specFlags.runsIn(clocks)) {
            startList();
            return;
        }
        if (!key.timed) {
            FrameClock clock = specFlags.clock();
            boolean inStep = lastTick == TickEntry.NEVER || lastTick == clock.now() - clock.advance();
            if (inStep && !mixedLastTicks && !key.dilated) {
                callAll(slots, clock.advance());
            } else {
                listEach(clock);
            }
            lastTick = clock.now();
        }
        ranInFrame = clocks.frame();
    }

    void add(TickEntry entry, long frame) {
        if (slots == functions.length) {
            resize(slots + slots / 2 + 1);
        }
        entry.batch = this;
        entry.frame = frame;
        functions[slots] = entry.function;
        handles[slots] = entry;
        assignSlot(entry, slots++);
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
        while (!removedSlots.isEmpty()) {
            free(removedSlots.pop());
        }
    }

    boolean isEmpty() {
        return holes == slots;
    }

    void discard() {
        stage.drop(this);
        if (key.timed) {
            intervals.forgetNumber(number);
        }
    }

    void compactIfSparse() {
        if (!isSparse(slots)) {
            return;
        }
        int kept = moveOverHoles();
        for (int slot = 0; slot < kept; slot++) {
            assignSlot((TickEntry) requireNonNull(handles[slot]), slot);
        }
        Arrays.fill(functions, kept, slots, null);
        Arrays.fill(handles, kept, slots, null);
        slots = kept;
        holes = 0;
        if (kept < functions.length / 4) {
            resize(2 * kept);
        }
    }

    int slotCount() {
        return slots;
    }

    /** Whether this untimed batch will count its holes as positions in the next frame, when it has these slots. */
    boolean willCallHoles(List<@Nullable TickEntry> grown) {
        LongPredicate inStep =
                time -> time == TickEntry.NEVER || time == specFlags.clock().now();
        return inStep.test(lastTick)
                && !mixedLastTicks
                && !key.dilated
                && !isSparse(grown.size())
                && grown.subList(slots, grown.size()).stream()
                        .allMatch(entry -> entry == null || inStep.test(entry.lastTick));
    }

    /** Visits the functions that have not left. */
    void forEachEntry(Consumer<TickEntry> action) {
        for (int slot = 0; slot < slots; slot++) {
            if (handles[slot] instanceof TickEntry entry && entry.batch == this && entry.slot == slot) {
                action.accept(entry);
            }
        }
    }

    private boolean isSparse(int slotCount) {
        return holes * (long) HOLE_SHARE > slotCount;
    }

    /**
     * Copies whole ranges: storing single elements would load each object for a type check, and pay a write barrier.
     */
    private int moveOverHoles() {
        int kept = 0;
        int runStart = 0;
        for (int slot = 0; slot <= slots; slot++) {
            if (slot == slots || handles[slot] == null) {
                System.arraycopy(functions, runStart, functions, kept, slot - runStart);
                System.arraycopy(handles, runStart, handles, kept, slot - runStart);
                kept += slot - runStart;
                runStart = slot + 1;
            }
        }
        return kept;
    }

    private void assignSlot(TickEntry entry, int slot) {
        entry.slot = slot;
        if (key.timed) {
            intervals.wheelOf(entry).setTarget(entry.wheelId, number, slot);
        }
    }

    private void listEach(FrameClock clock) {
        startList();
        for (int slot = 0; slot < slots; slot++) {
            if (functions[slot] != null && handles[slot] instanceof TickEntry entry) {
                long last = lastTickOf(entry);
                addCall(slot, entry.dilate(last == TickEntry.NEVER ? clock.advance() : clock.now() - last), 0);
            }
        }
        mixedLastTicks = false;
    }

    private void free(int slot) {
        functions[slot] = null;
        handles[slot] = null;
        holes++;
    }

    private void resize(int capacity) {
        functions = Arrays.copyOf(functions, capacity);
        handles = Arrays.copyOf(handles, capacity);
    }
}
