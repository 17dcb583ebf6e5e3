package dev.detent.world.pose;

/** Which copy of the poses, parents and component lists a reader sees. */
public enum PoseView {
    /** What the game thread writes. Parallel functions read it too, since nothing writes it while they run. */
    LIVE,
    /** As published at the frame's start. */
    EARLY,
    /** As published after END_PHYSICS. Until then it is the same as EARLY. */
    LATE;

    /** A set of views, as bits, that holds them all. */
    public static final byte ALL = 7;

    /** Whether it is in a set of views. */
    public boolean isIn(byte views) {
        return (views & (1 << ordinal())) != 0;
    }

    /** A set of views with this one added or removed. */
    public byte setIn(byte views, boolean present) {
        return (byte) (present ? views | (1 << ordinal()) : views & ~(1 << ordinal()));
    }

    /** A set of views after this view has been published, which makes it agree with LIVE. EARLY brings LATE along. */
    public byte publishIn(byte views) {
        boolean live = LIVE.isIn(views);
        return LATE.setIn(setIn(views, live), live);
    }
}
