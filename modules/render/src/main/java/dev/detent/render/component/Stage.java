package dev.detent.render.component;

import dev.detent.assets.Assets;
import dev.detent.assets.Lease;
import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.plugin.BackendChoice;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.render.RenderBackend;
import dev.detent.render.RenderCapability;
import dev.detent.render.batch.Batcher;
import dev.detent.render.shape.Shapes;
import dev.detent.tick.TickControl;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.joml.Matrix4f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** What the visual components of one engine share. It is a service, but no other module can name it. */
public final class Stage {
    private final Assets assets;
    private final @Nullable RenderBackend backend;
    private final Map<String, String> passedOver;
    private final Shapes shapes = new Shapes();
    private final Material plain = Material.builder().build();
    private final List<Lease<Model>> checkedModels = new ArrayList<>();
    private final Batcher batcher;
    private final Set<CameraComponent> cameras = new LinkedHashSet<>();
    private final Set<LightComponent> lights = new LinkedHashSet<>();
    private final Set<Path> warnedModels = new HashSet<>();
    private final Consumer<String> warnings;
    private long activations;

    /** With no backend, the components are inert. */
    public Stage(
            TickControl control,
            Assets assets,
            @Nullable BackendChoice<RenderBackend> choice,
            Consumer<String> warnings) {
        batcher = new Batcher(control);
        this.assets = assets;
        backend = choice == null ? null : choice.backend();
        passedOver = choice == null ? Map.of() : choice.passedOver();
        this.warnings = warnings;
    }

    /** The meshes of the living actors. */
    public Batcher batcher() {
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
    public void releaseCheckedModels() {
        checkedModels.forEach(Lease::close);
        checkedModels.clear();
    }

    boolean isDrawn() {
        return backend != null;
    }

    boolean supports(RenderCapability capability) {
        return backend == null || backend.capabilities().contains(capability);
    }

    /** Refuses a value that asks for what the backend cannot do, and says why no better backend is in use. */
    public void require(RenderCapability capability, Data asker) {
        if (backend != null && !supports(capability)) {
            StringBuilder message = new StringBuilder("render backend \"" + backend.id() + "\" lacks the capability "
                    + capability + "; leave this out, or use another backend");
            passedOver.forEach((id, why) -> message.append("\n  passed over " + id + ": " + why));
            throw asker.error(message.toString());
        }
    }

    Shapes shapes() {
        return shapes;
    }

    Model plainModel(Mesh mesh, Vector3fc scale) {
        return Model.builder().add(mesh, plain, new Matrix4f().scaling(scale)).build();
    }

    void checkModel(Data file) {
        Lease<Model> lease = acquireModel(file);
        checkedModels.add(lease);
        Set<RenderCapability> lacking = Needs.of(lease.get());
        lacking.removeIf(this::supports);
        // Unlike a key of the scene, a model is not the user's to change, so it is drawn as well as it can be.
        if (backend != null && !lacking.isEmpty() && warnedModels.add(file.asPath())) {
            warnings.accept("model " + file + " is simplified: render backend \"" + backend.id() + "\" lacks "
                    + lacking.stream().map(RenderCapability::name).collect(Collectors.joining(", ")));
        }
    }

    Lease<Model> acquireModel(Data file) {
        Path path = file.asPath();
        try {
            return assets.acquireModel(path);
        } catch (InputException e) {
            throw new InputException(file.location(), "cannot load model " + file + ": " + e.getMessage(), e);
        }
    }

    long nextActivation() {
        return ++activations;
    }
}
