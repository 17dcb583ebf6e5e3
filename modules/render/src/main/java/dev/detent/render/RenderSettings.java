package dev.detent.render;

/** The settings with which a renderer is opened. Only the SDK implements it. Safe on any thread. */
public interface RenderSettings {
    /** The width of the first snapshot, in pixels. */
    int width();

    /** The height of the first snapshot, in pixels. */
    int height();

    /** Warns the user of a problem that does not stop the run. */
    void warn(String message);
}
