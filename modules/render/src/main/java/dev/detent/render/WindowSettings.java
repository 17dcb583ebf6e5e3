package dev.detent.render;

import dev.detent.world.InputFeed;

/** The settings with which a window is opened. Only the SDK implements it. Safe on any thread. */
public interface WindowSettings {
    /** The title. */
    String title();

    /** The width, in pixels at a display scale of 1. */
    int width();

    /** The height, in pixels at a display scale of 1. */
    int height();

    /** Whether showing a frame waits for the display. */
    boolean vsync();

    /** The feed to which the window sends keyboard, mouse and gamepad input. */
    InputFeed input();
}
