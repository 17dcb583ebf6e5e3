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

/** What the visual components of one engine share. It is a service, but no other module can name it. */
public final class RenderScene {

    private final @Nullable RenderBackend backend;
    private final Map<String, String> passedOver;
    private final MeshModelSource models;
    private final MeshBatcher batcher;
    private final Set<CameraComponent> cameras = new LinkedHashSet<>();
    private final Set<LightComponent> lights = new LinkedHashSet<>();

    private long activations;

    /** With no backend, the components are inert. */
    public RenderScene(
            TickControl control,
            Assets assets,
            @Nullable BackendChoice<RenderBackend> choice,
            Consumer<String> warnings) {
        batcher = new MeshBatcher(control);

        backend = choice == null ? null : ContextLoader.wrap(RenderBackend.class, choice.backend());
        passedOver = choice == null ? Map.of() : choice.passedOver();
        models = new MeshModelSource(assets, backend, warnings);
    }

    /** The meshes of the living actors. */
    public MeshBatcher batcher() {
        return batcher;
    }

    /** The cameras of the living actors, oldest first. Each enters and leaves by itself. */
    public Set<CameraComponent> cameras() {
        return cameras;
    }

    /** The lights of the living actors, oldest first. Each enters and leaves by itself. */
    public Set<LightComponent> lights() {
        return lights;
    }

    /** Lets go of the models that were loaded to check them. By now the actors hold those that they need. */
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

    /** Refuses a value that asks for what the backend cannot do, and says why no better backend is in use. */
    public void requireCapability(RenderCapability capability, Data asker) {
        if (backend != null && !supports(capability)) {
            StringBuilder message = new StringBuilder("render backend \"" + backend.id() + "\" lacks the capability "
                    + capability + "; leave this out, or use another backend");
            passedOver.forEach((id, why) -> message.append("\n  passed over " + id + ": " + why));
            throw asker.error(message.toString());
        }
    }

    MeshModelSource models() {
        return models;
    }

    long nextActivation() {
        return ++activations;
    }
}
