package dev.detent.tick.scheduler.plan;

import dev.detent.tick.TickGroup;
import dev.detent.tick.scheduler.call.ClassLoop;
import dev.detent.tick.scheduler.workers.Job;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The batches that start in one group of one collection, or in one wave. They run by priority and then depth; those
 * that share both make up a layer, whose any-thread batches go first so that workers can run beside the others. The map
 * is only for look-ups: ties keep the order of creation, so no hash code reaches the running order (P9).
 */
public final class Stage {
    private static final Comparator<Batch> RUNNING_ORDER =
            (one, other) -> BatchKey.RUNNING_ORDER.compare(one.key, other.key);
    private static final int CALLS_PER_SLICE = 128;

    private final TickGroup group;
    private final Function<Class<?>, ClassLoop> loops;
    private final Cooldowns cooldowns;
    private final Map<BatchKey, Batch> byKey = new HashMap<>();
    private final BatchKey probe = new BatchKey();
    private final List<Batch> batches = new ArrayList<>();
    private boolean changed;
    private boolean hasDropped;

    private Batch[] ordered = {};
    private Job[] jobs = {};
    private int[] layers = {};

    Stage(TickGroup group, Function<Class<?>, ClassLoop> loops, Cooldowns cooldowns) {
        this.cooldowns = cooldowns;
        this.group = group;
        this.loops = loops;
    }

    /** The number of slices in which game-thread batches that may run in any order take turns at their calls. */
    public static long turns(long calls, int batches) {
        return batches <= 1 ? 1 : Math.max(1, calls / ((long) CALLS_PER_SLICE * batches));
    }

    /** Its group, which is NEWLY_SPAWNED for a wave. */
    public TickGroup group() {
        return group;
    }

    /** Its batches in running order. */
    public Batch[] batches() {
        if (changed) {
            arrange();
        }
        return ordered;
    }

    /** Parallel to {@link #batches}: the job of each any-thread batch. It is empty if there is none. */
    public Job[] jobs() {
        return jobs;
    }

    /** Parallel to {@link #batches}: the number of each one's layer. */
    public int[] layers() {
        return layers;
    }

    /** Ties are in running order. */
    List<Batch> unsortedBatches() {
        return batches;
    }

    boolean isWave() {
        return group == TickGroup.NEWLY_SPAWNED;
    }

    Batch batchFor(Entry entry) {
        Batch batch = byKey.get(describe(probe, entry));
        if (batch == null) {
            BatchKey key = describe(new BatchKey(), entry);
            batch = new Batch(this, key, entry.traits, loops.apply(key.type), cooldowns);
            byKey.put(key, batch);
            batches.add(batch);
            changed = true;
        }
        return batch;
    }

    /** Forgets an empty batch, and with it the class of its functions. */
    void drop(Batch batch) {
        byKey.remove(batch.key);
        probe.type = Object.class;
        hasDropped = true;
        changed = true;
    }

    /** Lets go of dropped batches. It is called before any new batch, which would be empty too, can be made. */
    void sweep() {
        if (hasDropped) {
            hasDropped = false;
            batches.removeIf(Batch::isEmpty);
            arrange();
        }
    }

    private BatchKey describe(BatchKey key, Entry entry) {
        return isWave() ? key.describeInWave(entry) : key.describe(entry);
    }

    private void arrange() {
        changed = false;
        batches.sort(RUNNING_ORDER);
        ordered = batches.toArray(new Batch[0]);
        layers = new int[ordered.length];
        jobs = new Job[0];
        for (int i = 0; i < ordered.length; i++) {
            BatchKey key = ordered[i].key;
            if (i > 0) {
                BatchKey previous = ordered[i - 1].key;
                layers[i] = layers[i - 1] + (key.depth == previous.depth && key.urgent == previous.urgent ? 0 : 1);
            }
            Job job = ordered[i].job;
            if (job != null) {
                jobs = jobs.length == 0 ? new Job[ordered.length] : jobs;
                jobs[i] = job;
            }
        }
    }
}
