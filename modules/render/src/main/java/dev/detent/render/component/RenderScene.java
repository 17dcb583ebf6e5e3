package dev.detent.render.component;

import dev.detent.assets.Assets;
import dev.detent.plugin.BackendChoice;
import dev.detent.plugin.Data;
import dev.detent.render.RenderBackend;
import dev.detent.render.RenderCapability;
import dev.detent.render.batch.MeshBatcher;
import dev.detent.render.pose.PoseSampler;
import dev.detent.tick.TickControl;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.workers.ParallelLoop;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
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
    private final BackgroundModels backgroundModels;
    private final ParallelLoop workers;
    private final PoseSampler poses;
    private final Set<MeshComponent> meshesToPose = new LinkedHashSet<>();
    private final Set<ModelLights> modelLights = new TreeSet<>(ModelLights.BY_NAME);
    private final CameraChooser cameras;
    private final OldestFirst<LightComponent> lights = new OldestFirst<>(LightComponent::serial);

    /** Only the order of serials matters, so it is never rewound. */
    private long lastSerial;

    private long lastModelSerial;

    /** With no backend, the components draw nothing. */
    public RenderScene(
            TickControl control,
            Assets assets,
            ParallelLoop workers,
            @Nullable BackendChoice<RenderBackend> choice,
            Consumer<String> warnings) {
        this.control = control;
        cameras = new CameraChooser(control);
        backend = choice == null ? null : ContextLoader.wrap(RenderBackend.class, choice.backend());
        passedOver = choice == null ? Map.of() : choice.passedOver();
        this.workers = workers;
        models = new MeshModelSource(assets, backend, warnings);
        backgroundModels = new BackgroundModels(assets, models);
        poses = new PoseSampler(batcher, workers, supports(RenderCapability.DEFORMATION));
    }

    /** The meshes that are on living actors. */
    public MeshBatcher batcher() {
        return batcher;
    }

    /** The models that are posed by another component. */
    public PoseSampler poses() {
        return poses;
    }

    /** Call it before each use of {@link #poses}: the meshes whose actors have changed look for their poses. */
    public void findPoseSources() {
        while (!meshesToPose.isEmpty()) {
            MeshComponent mesh = meshesToPose.iterator().next();
            meshesToPose.remove(mesh);
            mesh.showPosed();
        }
    }

    /** Each mesh adds itself, and removes itself when it ends. */
    Set<MeshComponent> meshesToPose() {
        return meshesToPose;
    }

    public ParallelLoop workers() {
        return workers;
    }

    public BackgroundModels backgroundModels() {
        return backgroundModels;
    }

    /** The lights of the models that are shown. Each model adds and removes its own. */
    public Set<ModelLights> modelLights() {
        return modelLights;
    }

    /** The cameras that are on living actors. Each camera adds and removes itself. */
    public CameraChooser cameras() {
        return cameras;
    }

    /** The lights that are on living actors, oldest first. */
    public Iterable<LightComponent> lights() {
        return lights;
    }

    /** Each light adds and removes itself. */
    OldestFirst<LightComponent> lightsByAge() {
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

    /** Numbers the beginning of a light or a camera, or an activation. */
    long nextSerial() {
        return ++lastSerial;
    }

    /** Numbers the lights of models. Unlike the serials that are saved, these depend on the renderer. */
    long nextModelSerial() {
        return ++lastModelSerial;
    }

    long readSerial(SaveReader in, String name) {
        long serial = in.whole(name, 0, Long.MAX_VALUE / 2);
        lastSerial = Math.max(lastSerial, serial);
        return serial;
    }
}
