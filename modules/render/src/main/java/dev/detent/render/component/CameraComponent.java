package dev.detent.render.component;

import dev.detent.render.Camera;
import dev.detent.render.RenderCapability;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The {@code camera} component: a point of view at its actor's drawn pose. */
public final class CameraComponent implements Component, Camera {
    static final float MIN_FOV = 1;
    static final float MAX_FOV = 179;
    static final double MIN_HEIGHT = 1e-3;
    static final double MAX_HEIGHT = 1e6;

    private final ComponentContext context;
    private final RenderScene renderScene;
    private final CameraSettings settings;
    private long activation;
    private float fov;
    private float orthographicHeight;

    /**
     * The values of one {@code camera} entry in a scene file.
     *
     * @param fov the vertical field of view in degrees
     * @param orthographicHeight 0 for a perspective camera
     * @param lookAt the point that it keeps facing, or null to look along the actor's -Z
     */
    public record CameraSettings(
            float fov, float orthographicHeight, @Nullable Vector3fc lookAt, boolean startsActive) {}

    CameraComponent(ComponentContext context, RenderScene renderScene, CameraSettings settings) {
        this.context = context;
        this.renderScene = renderScene;
        this.settings = settings;
        fov = settings.fov();
        orthographicHeight = settings.orthographicHeight();
    }

    @Override
    public void begin() {
        renderScene.cameras().add(this);
        context.onDestroyed(this::end);
        if (settings.startsActive()) {
            activate();
        }
    }

    @Override
    public void end() {
        renderScene.cameras().remove(this);
    }

    @Override
    public boolean isRemovable() {
        return true;
    }

    @Override
    public void activate() {
        renderScene.control().requireWrite(Camera.class, "Camera.activate");
        activation = renderScene.nextActivation();
    }

    @Override
    public float fov() {
        return fov;
    }

    @Override
    public void setFov(float degrees) {
        renderScene.control().requireWrite(Camera.class, "Camera.setFov");
        if (!(degrees >= MIN_FOV && degrees <= MAX_FOV)) {
            throw new IllegalArgumentException(
                    "A field of view must be from 1 to 179 degrees, but is " + degrees + ".");
        }
        fov = degrees;
    }

    @Override
    public float orthographicHeight() {
        return orthographicHeight;
    }

    @Override
    public void setOrthographicHeight(float metres) {
        renderScene.control().requireWrite(Camera.class, "Camera.setOrthographicHeight");
        if (metres != 0 && !(metres >= MIN_HEIGHT && metres <= MAX_HEIGHT)) {
            throw new IllegalArgumentException(
                    "The height of a view must be 0, or from 0.001 to 1000000 metres, but is " + metres + ".");
        }
        if (metres != 0 && !renderScene.supports(RenderCapability.ORTHOGRAPHIC)) {
            throw new IllegalStateException(
                    "Cannot make the camera orthographic: the render backend lacks the capability ORTHOGRAPHIC.");
        }
        orthographicHeight = metres;
    }

    public Actor actor() {
        return context.actor();
    }

    public CameraSettings settings() {
        return settings;
    }

    /** Higher for a camera that was activated later; 0 if it never was. */
    public long activation() {
        return activation;
    }
}
