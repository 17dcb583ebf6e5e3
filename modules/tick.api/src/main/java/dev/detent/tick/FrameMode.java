package dev.detent.tick;

/** Limits which tick functions and timers a frame runs. Safe on any thread. */
public enum FrameMode {
    /** All functions and timers run. */
    ALL,
    /** The clocks advance, but no function or timer runs. */
    TIME_ONLY,
    /** Only the functions marked {@link TickSpec#inViewports()} run, as in an editor. No timer fires. */
    VIEWPORTS_ONLY,
    /** As in a paused frame, the functions and timers on the {@link TickClock#GAME} clock do not run. */
    PAUSED
}
