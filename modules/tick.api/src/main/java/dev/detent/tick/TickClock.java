package dev.detent.tick;

/** The time that a function or timer lives by. Safe on any thread. */
public enum TickClock {
    /** Capped and dilated time, which stands still in paused frames. */
    GAME,
    /** Like {@link #GAME}, but it goes on in paused frames. */
    UNPAUSED,
    /** The host's raw deltas: never capped, dilated or paused. */
    REAL
}
