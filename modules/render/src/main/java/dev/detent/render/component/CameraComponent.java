package dev.detent.render.component;

import dev.detent.render.Camera;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The {@code camera} component: a point of view at its actor's drawn pose. */
public final class CameraComponent implements Component, Camera {
    private final ComponentContext context;
    private final RenderScene renderScene;
    private final CameraSettings settings;
    private long activation;

    /**
     * The values of one {@code camera} entry in a scene file.
     *
     * @param fov the vertical field of view in radians
     * @param lookAt the point that it keeps facing, or null to look along the actor's -Z
     */
    public record CameraSettings(float fov, @Nullable Vector3fc lookAt, boolean startsActive) {}

    CameraComponent(ComponentContext context, RenderScene renderScene, CameraSettings settings) {
        this.context = context;
        this.renderScene = renderScene;
        this.settings = settings;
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
