package dev.detent.render;

import dev.detent.plugin.BackendChoice;
import dev.detent.tick.PresentationOnly;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** The service that draws the world and takes screenshots. Only the SDK implements it. For the game thread. */
@PresentationOnly
public interface Rendering {
    /** The longest side of a picture, in pixels. */
    int MAX_SIZE = 8192;

    /** The backend in use; empty if the setting {@code backend} is {@code none}. */
    Optional<BackendChoice<RenderBackend>> backend();

    /**
     * Draws the world as the latest frame or presentation left it, and reads the picture back.
     *
     * @throws IllegalStateException if there is no backend
     */
    Picture capture();

    /**
     * Draws as {@link #capture} does, but neither reads the picture nor waits for the device. With a window, every
     * presentation ends with this.
     *
     * @throws IllegalStateException if there is no backend
     */
    void draw();

    /** Waits until the device has finished what was drawn. */
    void finish();

    /**
     * Fills {@code dest} with the world-space pose from which the last picture was drawn, and returns it. It looks
     * along its -Z.
     *
     * @throws IllegalStateException outside a presentation, since the game must not depend on the display
     */
    Matrix4f viewPose(Matrix4f dest);

    /**
     * Draws from a pose of your own in place of the active camera's, as a debugging tool would. Null gives the view
     * back.
     */
    void overrideViewPose(@Nullable Matrix4fc pose);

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
