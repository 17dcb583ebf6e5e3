package dev.detent.render;

import dev.detent.plugin.BackendChoice;
import java.util.Optional;

/** The service that draws the world and takes screenshots. Only the SDK implements it. For the game thread. */
public interface Rendering {
    /** The longest side of a picture, in pixels. */
    int MAX_SIZE = 8192;

    /** The backend in use; empty if the setting {@code backend} is {@code none}. */
    Optional<BackendChoice<RenderBackend>> backend();

    /**
     * Draws the world as the latest frame left it, and reads the picture back.
     *
     * @throws IllegalStateException if there is no backend
     */
    Picture capture();

    /**
     * Draws as {@link #capture} does, but neither reads the picture nor waits for the device. With a window, every
     * frame ends with this.
     *
     * @throws IllegalStateException if there is no backend
     */
    void draw();

    /** Waits until the device has finished what was drawn. */
    void finish();

    /** The counts of the frame that was drawn last; all 0 before the first. */
    RenderStatistics statistics();

    /**
     * Shows or hides the statistics overlay, as F3 does. It has frame times, draw counts and the asset cache's use.
     *
     * @throws IllegalStateException if the backend lacks {@link RenderCapability#OVERLAY}
     */
    void setStatisticsShown(boolean shown);

    /** Whether the statistics overlay is shown. */
    boolean isStatisticsShown();
}
