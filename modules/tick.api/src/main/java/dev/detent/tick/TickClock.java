package dev.detent.tick;

/** The clock that a function or timer runs on. Safe on any thread. */
public enum TickClock {
    /** Capped and dilated time, which stands still in paused frames. */
    GAME,
    /** Like {@link #GAME}, but it goes on in paused frames. */
    UNPAUSED,
    /** The host's raw deltas: never capped, dilated or paused. */
    REAL
}
