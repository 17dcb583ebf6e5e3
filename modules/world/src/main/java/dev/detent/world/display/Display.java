package dev.detent.world.display;

/** The renderer's part in the engine's loop. It is published as a service if there is a renderer. */
public interface Display {
    /** Takes the window's events. It is called before the frames that lead up to a presentation. */
    void pollEvents();

    /** Called before a presentation's functions. */
    void presentationStarted();

    /** Called after them, to draw into the window. */
    void showPresentation();
}
