package dev.detent.assets.cache;

import dev.detent.assets.Lease;
import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import dev.detent.tick.api.state.SceneFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;

/** Saves leases and models. One that was read from a file is saved as that file's name, and any other by its parts. */
final class SavedModels {
    private final ModelCache cache;
    private final SceneFolder scene;

    /** Those of the running load. */
    private final List<Lease<Model>> newLeases = new ArrayList<>();

    SavedModels(ModelCache cache, SceneFolder scene) {
        this.cache = cache;
        this.scene = scene;
    }

    List<SavedType<?>> types() {
        return List.of(
                SavedType.of("assets.lease", ModelLease.class, this::writeLease, this::readLease),
                SavedType.of("assets.model", Model.class, this::writeModel, this::readModel),
                SavedType.of("assets.part", Model.Part.class, SavedModels::writePart, SavedModels::readPart));
    }

    void loadEnded(boolean succeeded) {
        if (!succeeded) {
            newLeases.forEach(Lease::close);
        }
        newLeases.clear();
    }

    private void writeLease(SaveWriter out, ModelLease lease) {
        if (lease.isOpen()) {
            scene.write(out, "file", lease.file());
        }
    }

    private ModelLease readLease(SaveReader in) {
        if (!in.has("file")) {
            return new ModelLease(cache, Path.of("a model"), null);
        }
        Lease<Model> lease = cache.acquireModel(scene.read(in, "file"));
        newLeases.add(lease);
        return (ModelLease) lease;
    }

    private void writeModel(SaveWriter out, Model model) {
        Path file = cache.fileOf(model);
        if (file != null) {
            scene.write(out, "file", file);
        } else {
            out.objects("parts", model.parts());
        }
    }

    private Model readModel(SaveReader in) {
        if (in.has("file")) {
            try (Lease<Model> lease = cache.acquireModel(scene.read(in, "file"))) {
                return lease.get();
            }
        }
        Model.Builder model = Model.builder();
        in.objects("parts", Model.Part.class)
                .forEach(part -> model.add(part.mesh(), part.material(), part.transform()));
        return model.build();
    }

    private static void writePart(SaveWriter out, Model.Part part) {
        out.object("mesh", part.mesh());
        out.object("material", part.material());
        out.floats("transform", part.transform().get(new float[16]));
    }

    private static Model.Part readPart(SaveReader in) {
        Matrix4f transform = new Matrix4f().set(in.finiteFloats("transform", 16));
        return Model.builder()
                .add(in.object("mesh", Mesh.class), in.object("material", Material.class), transform)
                .build()
                .parts()
                .get(0);
    }
}
