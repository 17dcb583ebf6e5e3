package dev.detent.tick;

/** The clock that a function or timer runs on. Safe on any thread. */
public enum TickClock {
    /** Game time: each frame's delta, capped and then multiplied by the time dilation. It stops in a pause. */
    GAME,
    /** Like {@link #GAME}, but it keeps running while the game is paused. */
    UNPAUSED,
    /** The deltas that the host program passes in, with no cap, time dilation or pause. */
    REAL
}
