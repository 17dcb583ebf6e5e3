package dev.detent.render;

/**
 * An open instance of a {@link RenderBackend}, which draws snapshots. Users implement it. All calls come from the
 * thread that opened it.
 */
public interface Renderer extends AutoCloseable {
    /**
     * Draws a frame, and need not wait for the device. It may keep copies of meshes, images, materials and batches,
     * keyed by identity. It must free a copy here once nothing in {@link Snapshot#batches} uses the original.
     */
    void draw(Snapshot snapshot);

    /** Waits until the device has finished what was drawn. */
    default void finish() {}

    /**
     * Reads back the frame that was drawn last.
     *
     * @throws IllegalStateException if nothing has been drawn yet
     */
    Picture read();

    /** How many device objects, such as buffers and textures, it keeps for the last snapshot's batches. */
    default int residentObjects() {
        return 0;
    }

    /** The bytes of meshes, images, materials and instances that it has sent to its device since it was opened. */
    default long uploadedBytes() {
        return 0;
    }

    /** Frees all that it holds. */
    @Override
    default void close() {}
}
