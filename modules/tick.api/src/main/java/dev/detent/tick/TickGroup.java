package dev.detent.tick;

/**
 * The phases of a frame, in running order. Each ends at a barrier, where the game thread waits for the any-thread
 * functions that must finish in that group. Safe on any thread.
 */
public enum TickGroup {
    /** Gameplay that feeds physics: forces, kinematic targets, spawns. */
    PRE_PHYSICS,
    /** Launches the physics step. Nothing is demoted into this group. */
    START_PHYSICS,
    /** Gameplay that runs in parallel with the physics step, and so still sees the poses from before it. */
    DURING_PHYSICS,
    /** Waits for the physics step to finish. Nothing is demoted into this group. */
    END_PHYSICS,
    /** Gameplay that needs this frame's poses. Timers fire after this group. */
    POST_PHYSICS,
    /** Cameras, and anything else that must run after all other movement. */
    POST_UPDATE_WORK,
    /** The last group that a function can ask for or be demoted to. */
    LAST_DEMOTABLE,
    /** Runs functions that were added in mid-frame, after their own group had passed. A spec cannot ask for it. */
    NEWLY_SPAWNED
}
