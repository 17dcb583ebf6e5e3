package dev.detent.tick.scheduler.time;

import java.util.Arrays;
import java.util.function.IntToLongFunction;

/**
 * Deadlines by id, in a hierarchical wheel: adding and removing take constant time, and an id that is not due is not
 * touched, but for one move to a finer level now and then.
 *
 * <p>A bucket is a doubly linked list threaded through an int array. So nothing is allocated once the ids exist,
 * however the deadlines cluster, and no store pays for a garbage collector's write barrier.
 */
public final class TimingWheel {
    private static final int LEVEL_BITS = 12;
    private static final int BUCKETS = 1 << LEVEL_BITS;
    private static final int LEVELS = 4;
    private static final int END = -1;

    private final int resolutionBits;
    private final IntToLongFunction deadlines;
    private final int[] heads = new int[LEVELS * BUCKETS];

    /** Each id's next and previous id. The first of a bucket has the complement of the bucket as its previous. */
    private int[] links = new int[0];

    private long currentTick;
    private long lastExpiry = -1;
    private boolean overdue;

    /**
     * A bucket of the finest level spans {@code 2^resolutionBits}; a deadline can be 2^48 such buckets ahead. The
     * caller keeps the deadlines, next to whatever else it needs when one comes.
     */
    public TimingWheel(int resolutionBits, IntToLongFunction deadlines) {
        this.deadlines = deadlines;
        this.resolutionBits = resolutionBits;
        Arrays.fill(heads, END);
    }

    /** Adds an id that is not in the wheel. */
    public void add(int id, long deadline) {
        if (2 * id >= links.length) {
            links = Arrays.copyOf(links, 3 * id + 2 + id % 2);
        }
        overdue |= deadline <= lastExpiry;
        link(id, bucketOf(deadline));
    }

    /** Removes an id that is in the wheel. */
    public void remove(int id) {
        int next = links[2 * id];
        int previous = links[2 * id + 1];
        if (previous < 0) {
            heads[~previous] = next;
        } else {
            links[2 * previous] = next;
        }
        if (next != END) {
            links[2 * next + 1] = previous;
        }
    }

    /** Removes the ids whose deadline is now or earlier, and appends them to a list. Time never goes back. */
    public void expire(long now, IntList due) {
        if (now == lastExpiry && !overdue) {
            return;
        }
        lastExpiry = now;
        overdue = false;
        long before = currentTick;
        currentTick = now >> resolutionBits;
        takeAll(before, Math.min(currentTick, before + BUCKETS), due);
        expireOrRelink(bucket(0, currentTick), now, due);
        for (int level = 1; level < LEVELS; level++) {
            long first = (before >> (level * LEVEL_BITS)) + 1;
            long last = Math.min(currentTick >> (level * LEVEL_BITS), first + BUCKETS - 1);
            for (long tick = first; tick <= last; tick++) {
                expireOrRelink(bucket(level, tick), now, due);
            }
        }
    }

    /** Walks the lists of some buckets side by side, so that their cache misses overlap. */
    private void takeAll(long fromTick, long toTick, IntList due) {
        int walked = due.size();
        for (long tick = fromTick; tick < toTick; tick++) {
            int bucket = bucket(0, tick);
            if (heads[bucket] != END) {
                due.add(heads[bucket]);
                heads[bucket] = END;
            }
        }
        while (walked < due.size()) {
            int next = links[2 * due.get(walked++)];
            if (next != END) {
                due.add(next);
            }
        }
    }

    private void expireOrRelink(int bucket, long now, IntList due) {
        int id = heads[bucket];
        heads[bucket] = END;
        while (id != END) {
            int next = links[2 * id];
            long deadline = deadlines.applyAsLong(id);
            if (deadline <= now) {
                due.add(id);
            } else {
                link(id, bucketOf(deadline));
            }
            id = next;
        }
    }

    private int bucketOf(long deadline) {
        long tick = Math.max(deadline >> resolutionBits, currentTick);
        long current = currentTick;
        int level = 0;
        while (tick - current >= BUCKETS && level < LEVELS - 1) {
            tick >>= LEVEL_BITS;
            current >>= LEVEL_BITS;
            level++;
        }
        return bucket(level, tick);
    }

    private static int bucket(int level, long tick) {
        return level * BUCKETS + (int) (tick & (BUCKETS - 1));
    }

    private void link(int id, int bucket) {
        int first = heads[bucket];
        links[2 * id] = first;
        links[2 * id + 1] = ~bucket;
        if (first != END) {
            links[2 * first + 1] = id;
        }
        heads[bucket] = id;
    }
}
