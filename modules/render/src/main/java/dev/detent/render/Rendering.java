package dev.detent.render;

import dev.detent.plugin.BackendChoice;
import dev.detent.plugin.InputException;
import dev.detent.tick.PresentationOnly;
import dev.detent.world.ActionFeed;
import dev.detent.world.ComponentSpec;
import dev.detent.world.Input;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3fc;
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

    /**
     * A {@code mesh} component, for an actor that is built in code. Any number of actors can use the result. It needs
     * no renderer.
     *
     * @throws InputException if a value is out of range, a model cannot be loaded, or the backend lacks a capability
     */
    ComponentSpec mesh(MeshSpec spec);

    /** A {@code light} component; see {@link #mesh}. */
    ComponentSpec light(LightSpec spec);

    /** A {@code camera} component; see {@link #mesh}. */
    ComponentSpec camera(CameraSpec spec);

    /** The camera that the world is seen through; empty if no visible level has one. */
    Optional<Camera> activeCamera();

    /**
     * The ray through a point of the picture, given in pixels from its top left corner, as {@link Input#cursor} gives
     * it. It uses the active camera's drawn pose, or the pose from {@link #overrideViewPose}, and needs no renderer.
     *
     * <p>Aim in a presentation function, and pass the result to the game with {@link ActionFeed#setPoint}.
     *
     * @throws IllegalStateException in a frame, since the game must not depend on the display
     */
    ScreenRay screenRay(Vector2fc pixel);

    /**
     * Where a point of the world appears, in the pixels and the view of {@link #screenRay}. The result may lie outside
     * the picture. It is empty if the point is not in front of the camera.
     *
     * @throws IllegalStateException in a frame
     */
    Optional<Vector2f> screenPoint(Vector3fc point);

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
