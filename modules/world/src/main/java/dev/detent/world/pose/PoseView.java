package dev.detent.world.pose;

/** Which copy of the poses a reader sees. */
public enum PoseView {
    /** What the game thread writes. */
    LIVE,
    /** As published at the frame's start. */
    EARLY,
    /** As published after END_PHYSICS. Until then it is the same as EARLY. */
    LATE
}
