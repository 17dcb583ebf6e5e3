package dev.detent.render;

/** What a renderer starts with. Only the SDK implements it. Safe on any thread. */
public interface RenderSettings {
    /** The width of the first snapshot, in pixels. */
    int width();

    /** The height of the first snapshot, in pixels. */
    int height();

    /** Tells the user of something that does not stop the run. */
    void warn(String message);
}
