package dev.detent.render.component;

import dev.detent.assets.Assets;
import dev.detent.assets.Lease;
import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.render.RenderBackend;
import dev.detent.render.RenderCapability;
import dev.detent.render.shape.Shapes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** What the visual components of one engine share. It is a service, but no other module can name it. */
public final class Stage {
    private final Assets assets;
    private final @Nullable RenderBackend backend;
    private final Shapes shapes = new Shapes();
    private final Material plain = Material.builder().build();
    private final List<Lease<Model>> checkedModels = new ArrayList<>();
    private long activations;

    /** With no backend, the components are inert. */
    public Stage(Assets assets, @Nullable RenderBackend backend) {
        this.assets = assets;
        this.backend = backend;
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

    void require(RenderCapability capability, Data asker) {
        if (backend != null && !supports(capability)) {
            throw asker.error("render backend \"" + backend.id() + "\" lacks the capability " + capability);
        }
    }

    Shapes shapes() {
        return shapes;
    }

    Model plainModel(Mesh mesh, Vector3fc scale) {
        return Model.builder().add(mesh, plain, new Matrix4f().scaling(scale)).build();
    }

    void checkModel(Data file) {
        checkedModels.add(acquireModel(file));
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
