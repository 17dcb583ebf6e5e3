package dev.detent.world.display;

/** The service through which the renderer reports the {@link Screen}, and learns what gameplay must be told of it. */
public interface ScreenFeed {
    /** Reports the real screen. */
    void setScreen(Screen screen);

    /** The screen of the running frame, which in a replay is the recorded one. In a presentation it is the real one. */
    Screen screen();

    /** Whether the frames see a recorded screen. */
    boolean isReplayed();

    /** Whether a frame is running. It must learn nothing of the display that a recording does not carry. */
    boolean isInFrame();

    /** Throws in a frame. {@code call} is the method's name for the error. */
    default void requireOutsideFrame(String call) {
        if (isInFrame()) {
            throw new IllegalStateException(call + " cannot be used in a frame, since the game must not depend on the"
                    + " display. Use it in a presentation function.");
        }
    }
}
