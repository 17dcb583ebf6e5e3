package dev.detent.render;

import dev.detent.world.InputFeed;

/** What a window starts with. Only the SDK implements it. Safe on any thread. */
public interface WindowSettings {
    /** The title. */
    String title();

    /** The width, in pixels at a display scale of 1. */
    int width();

    /** The height, as {@link #width}. */
    int height();

    /** Whether showing a frame waits for the display. */
    boolean vsync();

    /** Where its input goes. */
    InputFeed input();
}
