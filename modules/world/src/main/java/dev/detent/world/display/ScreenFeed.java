package dev.detent.world.display;

/** The service through which the renderer reports the {@link Screen}, and learns what gameplay must be told of it. */
public interface ScreenFeed {
    /** Reports the real screen. */
    void setScreen(Screen screen);

    /** The screen of the running frame, which in a replay is the recorded one. In a presentation it is the real one. */
    Screen screen();

    /** Whether the frames see a recorded screen. */
    boolean isReplayed();
}
