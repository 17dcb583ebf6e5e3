package dev.detent.tick.scheduler.graph;

import dev.detent.tick.TickGroup;

/**
 * Packs a function's placement into a long: one bit for its start group, one for its end group, and one for each lane
 * that it must wait for. The bitwise or of its prerequisites' values is all that a dependent needs to know of them.
 *
 * <p>A <i>lane</i> holds all the any-thread work that has the same start group and the same end group. Functions wait
 * for lanes and not for other functions. So the frame's plan needs no edges, and yet other work can overtake a long
 * function such as the physics step.
 */
public final class PackedTickPlacement {
    /** The number of groups that a function can be placed in. */
    public static final int GROUPS = TickGroup.NEWLY_SPAWNED.ordinal();

    /** The lane of the any-thread functions in a wave, which comes after those of the groups. */
    public static final int WAVE_LANE = lane(0, GROUPS);

    /** The lane of the parallel functions that are running. The game thread always waits for it at once. */
    public static final int PARALLEL_LANE = WAVE_LANE + 1;

    private static final int START_SHIFT = 32;
    private static final int END_SHIFT = 40;
    private static final int GROUP_BITS = (1 << GROUPS) - 1;

    private PackedTickPlacement() {}

    /** Places a function by rules P2 and P3. {@code inputs} is the bitwise or of its prerequisites' outputs. */
    public static long of(int requested, int requestedEnd, boolean anyThread, long inputs) {
        int start = Math.max(requested, earliestStart(anyThread, inputs));
        boolean intoPhysics = start == TickGroup.START_PHYSICS.ordinal() || start == TickGroup.END_PHYSICS.ordinal();
        if (start > requested && intoPhysics) {
            start++;
        }
        int end = anyThread ? Math.max(Math.max(start, requestedEnd), end(inputs)) : start;
        int stillRunning = awaitedLanes(inputs) & (-1 << lane(0, start));
        return (1L << (START_SHIFT + start)) | (1L << (END_SHIFT + end)) | stillRunning;
    }

    /** What a function passes on to its dependents: its placement, and its own lane if it is an any-thread function. */
    static long output(long placement, boolean anyThread) {
        return anyThread ? placement | (1L << lane(start(placement), end(placement))) : placement;
    }

    /** The earliest group that some prerequisites allow a function to start in; -1 if there are none. */
    static int earliestStart(boolean anyThread, long inputs) {
        return anyThread ? start(inputs) : end(inputs);
    }

    /** The ordinal of the start group. */
    public static int start(long placement) {
        return highestBit((int) (placement >> START_SHIFT) & GROUP_BITS);
    }

    /** The ordinal of the end group. */
    public static int end(long placement) {
        return highestBit((int) (placement >> END_SHIFT) & GROUP_BITS);
    }

    /** The lanes that may still hold one of its direct or indirect prerequisites when its start group begins. */
    public static int awaitedLanes(long placement) {
        return (int) placement;
    }

    /** The lane of a start and an end group. Lanes are numbered by end group first. */
    public static int lane(int start, int end) {
        return end * (end + 1) / 2 + start;
    }

    /** The lanes that the barrier of a group, or of a wave, waits for. */
    public static int lanesEndingIn(int group) {
        return group == GROUPS ? 1 << WAVE_LANE : ((2 << group) - 1) << lane(0, group);
    }

    private static int highestBit(int bits) {
        return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(bits);
    }
}
