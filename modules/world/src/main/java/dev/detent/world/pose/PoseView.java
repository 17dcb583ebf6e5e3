package dev.detent.world.pose;

/** Which copy of the poses a reader sees. */
public enum PoseView {
    /** What the game thread writes. */
    LIVE,
    /** As published at the frame's start. */
    EARLY,
    /** As published after END_PHYSICS; the early copy until then. */
    LATE
}
