package dev.detent.assets.cache;

import dev.detent.assets.Lease;
import dev.detent.assets.Model;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import dev.detent.tick.api.state.SceneFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Saves leases, loads and models. One that was read from a file is saved as that file's name, and any other by its
 * content.
 */
final class SavedModels {
    private static final Path NO_FILE = Path.of("a model");

    private final ModelCache cache;
    private final SceneFolder scene;

    /** They close the leases that the running load has made. */
    private final List<Runnable> closers = new ArrayList<>();

    SavedModels(ModelCache cache, SceneFolder scene) {
        this.cache = cache;
        this.scene = scene;
    }

    List<SavedType<?>> types() {
        return List.of(
                SavedType.of("assets.lease", ModelLease.class, this::writeLease, this::readLease),
                SavedType.of("assets.model", Model.class, this::writeModel, this::readModel),
                SavedType.of(
                        "assets.part", Model.Part.class, SavedModelContent::writePart, SavedModelContent::readPart),
                SavedType.of("assets.load", BackgroundLoad.class, this::writeLoad, this::readLoad));
    }

    void loadEnded(boolean succeeded) {
        if (!succeeded) {
            closers.forEach(Runnable::run);
        }
        closers.clear();
    }

    private void writeLease(SaveWriter out, ModelLease lease) {
        if (lease.isOpen()) {
            writeSource(out, lease.source());
        }
    }

    private ModelLease readLease(SaveReader in) {
        if (!in.has("file")) {
            return new ModelLease(cache, new ModelSource(NO_FILE, false), null);
        }
        ModelLease lease = acquire(in);
        closers.add(lease::close);
        return lease;
    }

    private void writeLoad(SaveWriter out, BackgroundLoad load) {
        if (load.isOpen()) {
            scene.write(out, "file", load.file());
        }
    }

    private BackgroundLoad readLoad(SaveReader in) {
        if (!in.has("file")) {
            return new BackgroundLoad(cache, NO_FILE);
        }
        BackgroundLoad load = new BackgroundLoad(cache, scene.read(in, "file")).open();
        closers.add(load::close);
        return load;
    }

    private void writeModel(SaveWriter out, Model model) {
        ModelSource source = cache.sourceOf(model);
        if (source != null) {
            writeSource(out, source);
        } else {
            SavedModelContent.writeModel(out, model);
        }
    }

    private Model readModel(SaveReader in) {
        if (!in.has("file")) {
            return SavedModelContent.readModel(in);
        }
        try (Lease<Model> lease = acquire(in)) {
            return lease.get();
        }
    }

    private void writeSource(SaveWriter out, ModelSource source) {
        scene.write(out, "file", source.file());
        if (source.animationsOnly()) {
            out.flag("animationsOnly", true);
        }
    }

    private ModelLease acquire(SaveReader in) {
        return cache.acquire(
                new ModelSource(scene.read(in, "file"), in.has("animationsOnly") && in.flag("animationsOnly")));
    }
}
