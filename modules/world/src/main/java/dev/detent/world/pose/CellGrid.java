package dev.detent.world.pose;

import java.util.Arrays;

/**
 * Sorts pose slots into cubic cells of one size. Space has no bounds, so cells are hashed into buckets, each of which
 * is a doubly linked list of slots.
 */
final class CellGrid {
    private static final int NONE = -1;
    private static final int ABSENT = -2;

    /** The number of the frame in which it was last searched. */
    volatile long lastUsed;

    private final double cellsPerMetre;
    private final int[] firstInBucket;
    private final int[] next;
    private final int[] previous;
    private final int[] cellHashes;
    private final int bucketShift;

    /** An empty grid whose cells are 2 to the power {@code exponent} metres wide. The capacity is a power of two. */
    CellGrid(int exponent, int capacity) {
        cellsPerMetre = Math.scalb(1.0, -exponent);
        firstInBucket = new int[2 * capacity];
        bucketShift = Integer.numberOfLeadingZeros(firstInBucket.length - 1);
        next = new int[capacity];
        previous = new int[capacity];
        cellHashes = new int[capacity];
        Arrays.fill(firstInBucket, NONE);
        Arrays.fill(previous, ABSENT);
    }

    /** Adds a slot, or moves it to the cell of a new position. */
    void put(int slot, float x, float y, float z) {
        int hash = hash(cell(x), cell(y), cell(z));
        if (previous[slot] != ABSENT && cellHashes[slot] == hash) {
            return;
        }
        remove(slot);
        int first = firstInBucket[bucket(hash)];
        if (first != NONE) {
            previous[first] = slot;
        }
        next[slot] = first;
        previous[slot] = NONE;
        cellHashes[slot] = hash;
        firstInBucket[bucket(hash)] = slot;
    }

    void remove(int slot) {
        int before = previous[slot];
        if (before == ABSENT) {
            return;
        }
        if (before == NONE) {
            firstInBucket[bucket(cellHashes[slot])] = next[slot];
        } else {
            next[before] = next[slot];
        }
        if (next[slot] != NONE) {
            previous[next[slot]] = before;
        }
        previous[slot] = ABSENT;
    }

    /**
     * Offers a search the slots of the cells that its sphere touches. The radius must be at most a cell's width.
     *
     * @return false as soon as the search has more hits than the limit
     */
    boolean offerNearby(NearbyPoses search, float[] positions, int limit) {
        long firstX = cell(search.x - search.radius);
        long firstY = cell(search.y - search.radius);
        long firstZ = cell(search.z - search.radius);
        long moreX = cell(search.x + search.radius) - firstX;
        long moreY = cell(search.y + search.radius) - firstY;
        long moreZ = cell(search.z + search.radius) - firstZ;
        for (int x = 0; x <= moreX; x++) {
            for (int y = 0; y <= moreY; y++) {
                for (int z = 0; z <= moreZ; z++) {
                    int hash = hash(firstX + x, firstY + y, firstZ + z);
                    for (int slot = firstInBucket[bucket(hash)]; slot != NONE; slot = next[slot]) {
                        if (cellHashes[slot] == hash && search.offer(slot, positions) > limit) {
                            return false;
                        }
                    }
                }
            }
        }
        return true;
    }

    private long cell(double coordinate) {
        return (long) Math.floor(coordinate * cellsPerMetre);
    }

    /** No two cells of one search have the same hash, so no slot is offered twice. */
    private static int hash(long x, long y, long z) {
        return (int) (x + y * 1_021 + z * 1_048_573);
    }

    private int bucket(int hash) {
        return (hash * 0x9E3779B9) >>> bucketShift;
    }
}
