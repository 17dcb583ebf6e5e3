package dev.detent.render;

/** A running backend. Users implement it. All calls come from the thread that opened it. */
public interface Renderer extends AutoCloseable {
    /**
     * Draws a frame. Meshes and images are immutable, so it may keep copies of them by identity; it should free a copy
     * once a snapshot no longer has the original.
     */
    void draw(Snapshot snapshot);

    /** The frame that was drawn last. */
    Picture read();

    /** Frees all that it holds. */
    @Override
    default void close() {}
}
