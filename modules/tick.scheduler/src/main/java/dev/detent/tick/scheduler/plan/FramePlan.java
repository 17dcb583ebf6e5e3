package dev.detent.tick.scheduler.plan;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickGroup;
import dev.detent.tick.scheduler.call.PerClassTickLoop;
import dev.detent.tick.scheduler.call.ThreadTickContext;
import dev.detent.tick.scheduler.graph.PackedTickPlacement;
import dev.detent.tick.scheduler.time.FrameClocks;
import dev.detent.tick.scheduler.time.TickPeriod;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a frame runs, and where: a stage for each group of each collection, and the deadlines of the functions with an
 * interval. The plan is changed in place. During a frame, functions leave it at once, but enter only stages that have
 * not begun.
 */
public final class FramePlan {

    private final FrameClocks clocks;
    private final ThreadTickContext gameThread;
    private final Function<Class<?>, PerClassTickLoop> loops;
    private final List<TickStage> stages = new ArrayList<>();
    private final IntervalTickDeadlines intervals = new IntervalTickDeadlines();

    /** Functions that have joined, but get their batch only at the next frame's start. */
    private final List<TickEntry> unbatched = new ArrayList<>();

    /** The batches that have new holes, or functions out of order. */
    private final List<TickBatch> untidy = new ArrayList<>();

    private final List<TickEntry> strays = new ArrayList<>();
    private boolean running;

    /** An empty plan. {@code gameThread} is the context that calls the game-thread functions. */
    public FramePlan(FrameClocks clocks, ThreadTickContext gameThread, Function<Class<?>, PerClassTickLoop> loops) {
        this.clocks = clocks;
        this.loops = loops;
        this.gameThread = gameThread;
    }

    /** The stages in running order: all the groups of the first collection, then those of the next. */
    public List<TickStage> stages() {
        return stages;
    }

    /** Takes a wave's functions out of it, to go to their own stages for the next frame. */
    public void endWave(TickStage wave) {
        for (TickBatch batch : wave.batches()) {
            batch.forEachEntry(entry -> {
                entry.batch = null;
                entry.lastTick = entry.specFlags.clock().now();
                entry.frame = clocks.frame();
                unbatched.add(entry);
            });
        }
    }

    void addCollection() {
        for (TickGroup group : Arrays.copyOf(TickGroup.values(), PackedTickPlacement.GROUPS)) {
            stages.add(new TickStage(group, loops, intervals));
        }
    }

    /** Makes a wave of newcomers that are due. */
    TickStage newWave(List<TickEntry> entries) {
        TickStage wave = new TickStage(TickGroup.NEWLY_SPAWNED, loops, intervals);
        // Counted first, since a wave lasts for one frame, and arrays that grew would be most of a spawn's garbage.
        for (TickEntry entry : entries) {
            entry.batch = wave.batchFor(entry);
            entry.batch.expectOneMore();
        }
        for (TickEntry entry : entries) {
            requireNonNull(entry.batch).add(entry, clocks.frame());
            recordFirstTick(entry);
        }
        return wave;
    }

    boolean isRunning() {
        return running;
    }

    /** Finishes the plan of a frame whose clocks have advanced. */
    void startFrame() {
        for (int i = 0; i < unbatched.size(); i++) {
            TickEntry entry = unbatched.get(i);
            if (entry.state() == TickEntry.EntryState.JOINED && entry.batch == null) {
                insert(entry);
            }
        }
        unbatched.clear();
        tidyBatches();
        intervals.listDue(clocks);
        running = true;
    }

    void endFrame() {
        running = false;
        for (int i = 0; i < untidy.size(); i++) {
            untidy.get(i).freeRemovedSlots();
        }
    }

    IntervalTickDeadlines intervals() {
        return intervals;
    }

    /** Adds a function to its own stage. */
    TickBatch insert(TickEntry entry) {
        TickBatch batch = stages.get(entry.stage()).batchFor(entry);
        batch.add(entry, clocks.frame());
        if (!batch.isInOrder()) {
            markUntidy(batch);
        }
        return batch;
    }

    /** Adds a newcomer that is due to its own stage, which is still to come. */
    void insertDue(TickEntry entry) {
        TickBatch batch = insert(entry);
        if (entry.period() != null) {
            batch.markDue(entry.slot, entry.specFlags.clock().advance(), 0, clocks.frame());
        }
        recordFirstTick(entry);
    }

    /** Adds a newcomer whose first tick comes in a later frame. */
    void insertLater(TickEntry entry) {
        unbatched.add(entry);
    }

    /** Removes a function, and forgets its deadline and its last tick. */
    void remove(TickEntry entry) {
        TickBatch batch = entry.batch;
        if (batch != null) {
            if (running) {
                entry.frame = batch.hasCalled(entry, clocks.frame(), gameThread) ? clocks.frame() : 0;
                batch.removeDuringFrame(entry, clocks.frame());
            } else {
                batch.remove(entry);
            }
            markUntidy(batch);
        }
        intervals.stop(entry);
        entry.lastTick = TickEntry.NEVER;
    }

    /** Moves a function whose placement no longer matches its batch. That happens only between frames. */
    void relocateIfMisplaced(TickEntry entry) {
        if (entry.batch != null
                && (entry.batch.stage != stages.get(entry.stage()) || !entry.batch.key.samePlaceAs(entry))) {
            relocate(entry);
        }
    }

    /** Takes a function out of its batch, to find the right one at the next frame's start. */
    void relocate(TickEntry entry) {
        TickBatch batch = entry.batch;
        if (batch != null) {
            entry.lastTick = batch.lastTickOf(entry);
            batch.remove(entry);
            markUntidy(batch);
            unbatched.add(entry);
        }
    }

    /** Gives a function another period while no frame runs (rule I4). */
    void setPeriod(TickEntry entry, @Nullable TickPeriod period) {
        relocate(entry);
        intervals.changePeriod(entry, period);
    }

    /** Forgets the past, for a load. No function may be left in it. */
    void clear() {
        unbatched.clear();
        tidyBatches();
        intervals.dropWheels();
    }

    private void recordFirstTick(TickEntry entry) {
        if (entry.period() != null) {
            intervals.wheelOf(entry).recordFirstTick(entry.wheelId());
        }
    }

    private void markUntidy(TickBatch batch) {
        if (!batch.needsTidying && !batch.stage.isWave()) {
            batch.needsTidying = true;
            untidy.add(batch);
        }
    }

    private void tidyBatches() {
        for (int i = 0; i < untidy.size(); i++) {
            TickBatch batch = untidy.get(i);
            batch.needsTidying = false;
            batch.stage.noteTidying();
            if (batch.isEmpty()) {
                batch.discard();
            } else {
                batch.tidy(strays);
            }
        }
        for (int i = 0; i < untidy.size(); i++) {
            untidy.get(i).stage.batchesTidied();
        }
        untidy.clear();
    }
}
