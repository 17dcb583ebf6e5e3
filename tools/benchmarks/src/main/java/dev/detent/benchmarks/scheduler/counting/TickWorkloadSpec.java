package dev.detent.benchmarks.scheduler.counting;

/**
 * Describes a workload of many trivial tick functions. Each lives in a slot with a fixed class, group, interval
 * and prerequisite, and a replacement takes over the slot.
 *
 * @param timedPercent the share of slots that tick on an interval of 0.1 to 2 s
 * @param linkedPercent the share that has a prerequisite, in an earlier slot and in no later group
 */
public record TickWorkloadSpec(
        int size,
        int classes,
        int groups,
        int timedPercent,
        int linkedPercent,
        int replacedPerFrame,
        boolean scattered) {

    /** Functions in one group that tick in every frame. */
    public static TickWorkloadSpec plain(int size, int classes) {
        return new TickWorkloadSpec(size, classes, 1, 0, 0, 0, false);
    }

    /** The same, with its objects at random places among others on the heap. */
    public TickWorkloadSpec scatter() {
        return new TickWorkloadSpec(size, classes, groups, timedPercent, linkedPercent, replacedPerFrame, true);
    }

    /** The same, with random functions replaced before each frame. */
    public TickWorkloadSpec replacing(int perFrame) {
        return new TickWorkloadSpec(size, classes, groups, timedPercent, linkedPercent, perFrame, scattered);
    }

    /** The same, in several groups, and with intervals and prerequisites. */
    public TickWorkloadSpec mixing(int groupCount, int timed, int linked) {
        return new TickWorkloadSpec(size, classes, groupCount, timed, linked, replacedPerFrame, scattered);
    }
}
