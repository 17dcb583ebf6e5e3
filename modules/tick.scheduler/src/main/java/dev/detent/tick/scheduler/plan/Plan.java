package dev.detent.tick.scheduler.plan;

import dev.detent.tick.TickGroup;
import dev.detent.tick.scheduler.call.CallContext;
import dev.detent.tick.scheduler.call.ClassLoop;
import dev.detent.tick.scheduler.graph.Placement;
import dev.detent.tick.scheduler.time.Clocks;
import dev.detent.tick.scheduler.time.Period;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What runs where: a stage for each group of each collection, and the wheels that say which timed functions are due.
 * It is changed in place. During a frame functions leave it at once, but enter only stages that have not begun.
 */
public final class Plan {

    private final Clocks clocks;
    private final CallContext gameThread;
    private final Function<Class<?>, ClassLoop> loops;
    private final List<Stage> stages = new ArrayList<>();
    private final Cooldowns cooldowns = new Cooldowns();

    /** Joined functions that are in no batch, until the next frame's start. */
    private final List<Entry> unbatched = new ArrayList<>();

    private final List<Batch> untidy = new ArrayList<>();
    private boolean running;

    /** An empty plan, whose game-thread functions are called through a context. */
    public Plan(Clocks clocks, CallContext gameThread, Function<Class<?>, ClassLoop> loops) {
        this.clocks = clocks;
        this.loops = loops;
        this.gameThread = gameThread;
    }

    /** The stages in running order: all the groups of the first collection, then those of the next. */
    public List<Stage> stages() {
        return stages;
    }

    /** Takes a wave's functions out of it, to go to their own stages for the next frame. */
    public void endWave(Stage wave) {
        for (Batch batch : wave.batches()) {
            batch.forEachEntry(entry -> {
                entry.batch = null;
                entry.lastTick = entry.traits.clock().now();
                entry.frame = clocks.frame();
                unbatched.add(entry);
            });
        }
    }

    void addCollection() {
        for (TickGroup group : Arrays.copyOf(TickGroup.values(), Placement.GROUPS)) {
            stages.add(new Stage(group, loops, cooldowns));
        }
    }

    Stage newWave() {
        return new Stage(TickGroup.NEWLY_SPAWNED, loops, cooldowns);
    }

    boolean isRunning() {
        return running;
    }

    /** Finishes the plan of a frame whose clocks have advanced. */
    void startFrame() {
        for (int i = 0; i < unbatched.size(); i++) {
            Entry entry = unbatched.get(i);
            if (entry.state == Entry.State.JOINED && entry.batch == null) {
                insert(entry);
            }
        }
        unbatched.clear();
        tidy();
        cooldowns.listDue(clocks);
        running = true;
    }

    void endFrame() {
        running = false;
        for (int i = 0; i < untidy.size(); i++) {
            untidy.get(i).releaseLeavers();
        }
    }

    List<Entry> unbatched() {
        return unbatched;
    }

    Cooldowns cooldowns() {
        return cooldowns;
    }

    /** Adds a function to its own stage. */
    Batch insert(Entry entry) {
        Batch batch = stages.get(entry.stage()).batchFor(entry);
        batch.add(entry, clocks.frame());
        return batch;
    }

    /** Adds a newcomer that is due to its own stage, which is still to come, or else to a wave. */
    void insertDue(Entry entry, @Nullable Stage wave) {
        if (wave != null) {
            wave.batchFor(entry).add(entry, clocks.frame());
        } else if (entry.period == null) {
            insert(entry);
        } else {
            insert(entry).markDue(entry.slot, entry.traits.clock().advance(), 0, clocks.frame());
        }
        if (entry.period != null) {
            cooldowns.wheelOf(entry).bookFirstTick(entry.cooldown);
        }
    }

    /** Adds a newcomer whose first tick comes in a later frame. */
    void insertLater(Entry entry) {
        unbatched.add(entry);
    }

    /** Removes a function, and forgets its deadline and its last tick. */
    void leave(Entry entry) {
        Batch batch = entry.batch;
        if (batch != null) {
            if (running) {
                entry.frame = batch.hasCalled(entry, clocks.frame(), gameThread) ? clocks.frame() : 0;
                batch.removeDuring(entry, clocks.frame());
            } else {
                batch.remove(entry);
            }
            markUntidy(batch);
        }
        cooldowns.stop(entry);
        entry.lastTick = Entry.NEVER;
    }

    /** Moves a function if its batch no longer describes it. No frame is running if it is in one. */
    void relocateIfMisplaced(Entry entry) {
        if (entry.batch != null
                && (entry.batch.stage != stages.get(entry.stage()) || !entry.batch.key.samePlaceAs(entry))) {
            relocate(entry);
        }
    }

    /** Takes a function out of its batch, to find the right one at the next frame's start. */
    void relocate(Entry entry) {
        Batch batch = entry.batch;
        if (batch != null) {
            entry.lastTick = batch.lastTickOf(entry);
            batch.remove(entry);
            markUntidy(batch);
            unbatched.add(entry);
        }
    }

    /** Gives a function another period while no frame runs (I4). */
    void setPeriod(Entry entry, @Nullable Period period) {
        relocate(entry);
        cooldowns.change(entry, period);
    }

    private void markUntidy(Batch batch) {
        if (!batch.needsTidying && !batch.stage.isWave()) {
            batch.needsTidying = true;
            untidy.add(batch);
        }
    }

    private void tidy() {
        for (int i = 0; i < untidy.size(); i++) {
            Batch batch = untidy.get(i);
            batch.needsTidying = false;
            if (batch.isEmpty()) {
                batch.discard();
            } else {
                batch.compactIfSparse();
            }
        }
        for (int i = 0; i < untidy.size(); i++) {
            untidy.get(i).stage.sweep();
        }
        untidy.clear();
    }
}
