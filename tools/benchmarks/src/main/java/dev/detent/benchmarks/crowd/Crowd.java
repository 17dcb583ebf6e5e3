package dev.detent.benchmarks.crowd;

/**
 * Who is in a crowd. Each seat has a fixed role; a function that is replaced gives way to a new one in the same role.
 *
 * @param timedPercent the share of seats that tick on an interval of 0.1 to 2 s
 * @param linkedPercent the share that has a prerequisite, in an earlier seat and in no later group
 */
public record Crowd(
        int size,
        int classes,
        int groups,
        int timedPercent,
        int linkedPercent,
        int replacedPerFrame,
        boolean scattered) {

    /** A crowd in one group that ticks in every frame. */
    public static Crowd plain(int size, int classes) {
        return new Crowd(size, classes, 1, 0, 0, 0, false);
    }

    /** The same, with its objects at random places among others on the heap. */
    public Crowd scatter() {
        return new Crowd(size, classes, groups, timedPercent, linkedPercent, replacedPerFrame, true);
    }

    /** The same, with random functions replaced before each frame. */
    public Crowd replacing(int perFrame) {
        return new Crowd(size, classes, groups, timedPercent, linkedPercent, perFrame, scattered);
    }

    /** The same, in several groups, and with intervals and prerequisites. */
    public Crowd mixing(int groupCount, int timed, int linked) {
        return new Crowd(size, classes, groupCount, timed, linked, replacedPerFrame, scattered);
    }
}
