package dev.detent.tick;

/** The phases of a frame, in running order. Each ends at a barrier. Safe on any thread. */
public enum TickGroup {
    /** Gameplay that feeds physics: forces, kinematic targets, spawns. */
    PRE_PHYSICS,
    /** Launches the physics step. Nothing is demoted into this group. */
    START_PHYSICS,
    /** Runs beside the physics step, and reads last frame's poses. */
    DURING_PHYSICS,
    /** Waits for the physics step to finish. Nothing is demoted into this group. */
    END_PHYSICS,
    /** Gameplay that needs this frame's poses. Timers follow it. */
    POST_PHYSICS,
    /** Cameras, and whatever else follows all movement. */
    POST_UPDATE_WORK,
    /** The last group that a function can ask for or be demoted to. */
    LAST_DEMOTABLE,
    /** Runs functions that were added in mid-frame, after their own group had passed. A spec cannot ask for it. */
    NEWLY_SPAWNED
}
