package dev.detent.world.pose;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Comparator;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One thread's search for the poses within a sphere: its question, its hits, and then its sorted answer. */
public final class NearbyPoses {
    private static final Comparator<@Nullable NestedPose> OLDEST_FIRST =
            Comparator.comparingLong(pose -> requireNonNull(pose).id());

    double x;
    double y;
    double z;
    double radius;

    /** Each hit has the bits of its squared distance above its slot, so that sorting the numbers sorts by distance. */
    private long[] hits = new long[16];

    private @Nullable NestedPose[] sorted = new NestedPose[16];
    private int count;

    /** Starts a search. */
    public void start(Vector3fc point, float maxDistance) {
        x = point.x();
        y = point.y();
        z = point.z();
        radius = maxDistance;
        count = 0;
    }

    /** Lets the same search start again. */
    public void forgetHits() {
        count = 0;
    }

    /** The number of hits. */
    public int count() {
        return count;
    }

    /** Returns a hit of the sorted answer, and forgets it so that the actor can be collected. */
    public NestedPose take(int index) {
        NestedPose pose = requireNonNull(sorted[index]);
        sorted[index] = null;
        return pose;
    }

    /** Adds a slot if its position is within the sphere, and returns the number of hits so far. */
    int offer(int slot, float[] positions) {
        double dx = positions[3 * slot] - x;
        double dy = positions[3 * slot + 1] - y;
        double dz = positions[3 * slot + 2] - z;
        double squared = dx * dx + dy * dy + dz * dz;
        if (squared <= radius * radius) {
            if (count == hits.length) {
                hits = Arrays.copyOf(hits, 2 * count);
            }
            hits[count++] = ((long) Float.floatToRawIntBits((float) squared) << 32) | slot;
        }
        return count;
    }

    /** Puts the nearest first. Slots depend on history, so equal distances are ordered by id. */
    void sort(@Nullable NestedPose[] posesBySlot) {
        Arrays.sort(hits, 0, count);
        if (sorted.length < count) {
            sorted = new NestedPose[hits.length];
        }
        int firstOfTie = 0;
        for (int i = 0; i < count; i++) {
            sorted[i] = posesBySlot[(int) hits[i]];
            if (i + 1 == count || hits[i + 1] >>> 32 != hits[i] >>> 32) {
                if (i > firstOfTie) {
                    Arrays.sort(sorted, firstOfTie, i + 1, OLDEST_FIRST);
                }
                firstOfTie = i + 1;
            }
        }
    }
}
