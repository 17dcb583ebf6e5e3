package dev.detent.tick;

/** What a frame runs. Safe on any thread. */
public enum FrameMode {
    /** Everything. */
    ALL,
    /** Nothing, though the clocks advance. */
    TIME_ONLY,
    /** Only functions that asked for {@link TickSpec#inViewports()}, and no timers. */
    VIEWPORTS_ONLY,
    /** The same as a paused frame: everything that is not on the {@link TickClock#GAME} clock. */
    PAUSED
}
