package dev.detent.render.component;

import static java.util.Objects.requireNonNull;

import dev.detent.render.Camera;
import dev.detent.render.RenderCapability;
import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SelfSaving;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The {@code camera} component: a point of view at its actor's drawn pose. */
@Rewound
public final class CameraComponent implements Component, Camera, SelfSaving {
    static final float MIN_FOV = 1;
    static final float MAX_FOV = 179;
    static final double MIN_HEIGHT = 1e-3;
    static final double MAX_HEIGHT = 1e6;

    /** Null for one that had ended when the game was saved. */
    private final transient @Nullable ComponentContext context;

    private final transient RenderScene renderScene;
    private final transient CameraSettings settings;
    private transient long serial;
    private transient @Nullable String fullName;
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

    CameraComponent(@Nullable ComponentContext context, RenderScene renderScene, CameraSettings settings) {
        this.context = context;
        this.renderScene = renderScene;
        this.settings = settings;
        fov = settings.fov();
        orthographicHeight = settings.orthographicHeight();
    }

    @Override
    public void begin() {
        join(renderScene.nextSerial());
        if (settings.startsActive()) {
            activation = renderScene.nextSerial();
            renderScene.cameras().startedActive(this);
        }
    }

    @Override
    public void end() {
        renderScene.cameras().remove(this);
    }

    @Override
    public void afterRestore() {
        renderScene.cameras().add(this);
    }

    @Override
    public void saveState(SaveWriter out) {
        out.number("serial", serial);
        out.number("activation", activation);
        // A lens that the game has left alone follows the scene of a later build.
        if (fov != settings.fov()) {
            out.number("fov", fov);
        }
        if (orthographicHeight != settings.orthographicHeight()) {
            out.number("orthographic", orthographicHeight);
        }
    }

    @Override
    public void loadState(SaveReader in) {
        activation = renderScene.readSerial(in, "activation");
        setFov(in.has("fov") ? in.finiteFloat("fov") : settings.fov());
        setOrthographicHeight(in.has("orthographic") ? in.finiteFloat("orthographic") : settings.orthographicHeight());
        join(renderScene.readSerial(in, "serial"));
    }

    @Override
    public boolean isRemovable() {
        return true;
    }

    @Override
    public void activate() {
        renderScene.control().requireWrite(Camera.class, "Camera.activate");
        activation = renderScene.nextSerial();
        renderScene.cameras().forgetRestoredView();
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
        return requireNonNull(context).actor();
    }

    public CameraSettings settings() {
        return settings;
    }

    /** Higher for a camera that was activated later; 0 if it never was. */
    public long activation() {
        return activation;
    }

    /** Lower for a camera that began earlier. */
    long serial() {
        return serial;
    }

    String fullName() {
        if (fullName == null) {
            fullName = actor().name() + "/" + requireNonNull(context).name();
        }
        return fullName;
    }

    private void join(long number) {
        serial = number;
        renderScene.cameras().add(this);
        requireNonNull(context).onDestroyed(this::end);
    }
}
