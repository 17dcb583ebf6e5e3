package dev.detent.render.component;

import dev.detent.assets.Assets;
import dev.detent.plugin.BackendChoice;
import dev.detent.plugin.Data;
import dev.detent.render.RenderBackend;
import dev.detent.render.RenderCapability;
import dev.detent.render.batch.MeshBatcher;
import dev.detent.tick.TickControl;
import dev.detent.tick.api.loader.ContextLoader;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The renderer's view of one world: the meshes, cameras and lights that exist now, and the backend that will draw them.
 * It is published as a service so that the component types can find it, but it is not exported.
 */
public final class RenderScene {

    private final TickControl control;
    private final @Nullable RenderBackend backend;
    private final Map<String, String> passedOver;
    private final MeshModelSource models;
    private final MeshBatcher batcher = new MeshBatcher();
    private final Set<CameraComponent> cameras = new LinkedHashSet<>();
    private final Set<LightComponent> lights = new LinkedHashSet<>();

    private long activations;

    /** With no backend, the components draw nothing. */
    public RenderScene(
            TickControl control,
            Assets assets,
            @Nullable BackendChoice<RenderBackend> choice,
            Consumer<String> warnings) {
        this.control = control;
        backend = choice == null ? null : ContextLoader.wrap(RenderBackend.class, choice.backend());
        passedOver = choice == null ? Map.of() : choice.passedOver();
        models = new MeshModelSource(assets, backend, warnings);
    }

    /** The meshes that are on living actors. */
    public MeshBatcher batcher() {
        return batcher;
    }

    /** The visible camera that was activated last, or else the oldest; null if there is none. */
    public @Nullable CameraComponent activeCamera() {
        CameraComponent active = null;
        for (CameraComponent camera : cameras) {
            if (camera.actor().level().isVisible() && (active == null || camera.activation() > active.activation())) {
                active = camera;
            }
        }
        return active;
    }

    /** The cameras that are on living actors, oldest first. Each camera adds and removes itself. */
    Set<CameraComponent> cameras() {
        return cameras;
    }

    /** The lights that are on living actors, oldest first. Each light adds and removes itself. */
    public Set<LightComponent> lights() {
        return lights;
    }

    /** Releases the models that were loaded while the scene was read. The components have their own leases by now. */
    public void releasePreloadedModels() {
        models.releasePreloaded();
    }

    /** The chosen backend, wrapped so that its plugin's class loader is set during each call; null if there is none. */
    public @Nullable RenderBackend backend() {
        return backend;
    }

    /** Whether a scene may ask for a capability. With no backend it may ask for any, since nothing is drawn. */
    public boolean supports(RenderCapability capability) {
        return backend == null || backend.capabilities().contains(capability);
    }

    /** Throws an error at a scene value that the backend cannot draw, and says why no better backend was chosen. */
    public void requireCapability(RenderCapability capability, Data value) {
        if (backend != null && !supports(capability)) {
            StringBuilder message = new StringBuilder("render backend \"" + backend.id() + "\" lacks the capability "
                    + capability + "; leave this out, or use another backend");
            passedOver.forEach((id, why) -> message.append("\n  passed over " + id + ": " + why));
            throw value.error(message.toString());
        }
    }

    TickControl control() {
        return control;
    }

    MeshModelSource models() {
        return models;
    }

    long nextActivation() {
        return ++activations;
    }
}
