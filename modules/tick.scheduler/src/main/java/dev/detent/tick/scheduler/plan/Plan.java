package dev.detent.tick.scheduler.plan;

import dev.detent.tick.TickGroup;
import dev.detent.tick.scheduler.call.CallContext;
import dev.detent.tick.scheduler.call.ClassLoop;
import dev.detent.tick.scheduler.graph.Placement;
import dev.detent.tick.scheduler.time.Clock;
import dev.detent.tick.scheduler.time.Clocks;
import dev.detent.tick.scheduler.time.Period;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What runs where: a stage for each group of each collection, and the wheels that say which timed functions are due.
 * It is changed in place. During a frame functions leave it at once, but enter only stages that have not begun.
 */
public final class Plan {
    private static final int COHORTS = 8;

    private final Clocks clocks;
    private final CallContext gameThread;
    private final ClassValue<ClassLoop> loops = ClassLoop.byClass();
    private final List<Stage> stages = new ArrayList<>();
    private final @Nullable CooldownWheel[] wheels = new CooldownWheel[2 * COHORTS];

    /** Joined functions that are in no batch, until the next frame's start. */
    private final List<Entry> unbatched = new ArrayList<>();

    private final List<Batch> untidy = new ArrayList<>();
    private boolean running;

    /** An empty plan, whose game-thread functions are called through a context. */
    public Plan(Clocks clocks, CallContext gameThread) {
        this.clocks = clocks;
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
                entry.tickedInFrame = clocks.frame();
                unbatched.add(entry);
            });
        }
    }

    void addCollection() {
        for (TickGroup group : Arrays.copyOf(TickGroup.values(), Placement.GROUPS)) {
            stages.add(new Stage(group, loops));
        }
    }

    Stage newWave() {
        return new Stage(TickGroup.NEWLY_SPAWNED, loops);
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
        for (CooldownWheel wheel : wheels) {
            if (wheel != null) {
                wheel.listDue(clocks);
            }
        }
        running = true;
    }

    void endFrame() {
        running = false;
        for (int i = 0; i < untidy.size(); i++) {
            untidy.get(i).releaseLeavers();
        }
    }

    /** Adds a function before the frame's due functions are listed. */
    void join(Entry entry) {
        insert(entry);
        schedule(entry.cooldown);
    }

    /** Adds a newcomer that is due to its own stage, which is still to come, or else to a wave. */
    void joinDue(Entry entry, @Nullable Stage wave) {
        Batch batch = wave == null ? insert(entry) : wave.batchFor(entry);
        if (wave != null) {
            batch.add(entry, clocks.frame());
        }
        Cooldown cooldown = entry.cooldown;
        if (cooldown != null) {
            cooldown.tick(cooldown.now());
            schedule(cooldown);
            if (wave == null) {
                Clock clock = entry.traits.clock();
                batch.markDue(entry.slot, entry.deltaSince(Entry.NEVER, clock), 0, entry, clocks.frame());
                entry.lastTick = clock.now();
            }
        }
    }

    /** Adds a newcomer whose first tick comes in a later frame. */
    void joinLater(Entry entry) {
        unbatched.add(entry);
        schedule(entry.cooldown);
    }

    /** Removes a function, and forgets its deadline and its last tick. */
    void leave(Entry entry) {
        Batch batch = entry.batch;
        if (batch != null) {
            if (running) {
                entry.tickedInFrame =
                        batch.hasCalled(entry, clocks.frame(), gameThread) ? clocks.frame() : entry.tickedInFrame;
                batch.removeDuring(entry, clocks.frame());
            } else {
                batch.remove(entry);
            }
            markUntidy(batch);
        }
        unschedule(entry);
        entry.lastTick = Entry.NEVER;
    }

    /** Takes a function out of a batch that no longer describes it. No frame is running if it is in one. */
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
        boolean awaitsFirstTick = entry.cooldown != null && entry.cooldown.first;
        relocate(entry);
        unschedule(entry);
        entry.period = period;
        if (period != null && entry.state == Entry.State.JOINED) {
            Cooldown cooldown = new Cooldown(entry, period);
            entry.cooldown = cooldown;
            if (!awaitsFirstTick && entry.lastTick != Entry.NEVER) {
                cooldown.tick(entry.lastTick);
            }
            schedule(cooldown);
        }
    }

    private Batch insert(Entry entry) {
        Batch batch = stages.get(entry.stage()).batchFor(entry);
        batch.add(entry, clocks.frame());
        return batch;
    }

    private void schedule(@Nullable Cooldown cooldown) {
        if (cooldown != null) {
            wheelOf(cooldown).add(cooldown);
        }
    }

    private void unschedule(Entry entry) {
        if (entry.cooldown != null) {
            wheelOf(entry.cooldown).remove(entry.cooldown);
            entry.cooldown = null;
        }
    }

    private CooldownWheel wheelOf(Cooldown cooldown) {
        Traits traits = cooldown.entry.traits;
        int index = traits.cohort() + (cooldown.countsFrames() ? COHORTS : 0);
        CooldownWheel wheel = wheels[index];
        if (wheel == null) {
            wheel = new CooldownWheel(traits, cooldown.countsFrames());
            wheels[index] = wheel;
        }
        return wheel;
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
                batch.stage.drop(batch);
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
