package dev.detent.render.component;

import dev.detent.assets.Assets;
import dev.detent.assets.Lease;
import dev.detent.assets.Model;
import dev.detent.assets.ModelLoad;
import dev.detent.plugin.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The mesh components that wait for models to load on another thread. A model is handed over only as a picture is
 * drawn, and changes nothing but what is drawn, so a frame cannot tell when it has arrived.
 */
public final class BackgroundModels {
    private final Assets assets;
    private final MeshModelSource models;
    private final Map<Path, PendingModel> pending = new LinkedHashMap<>();

    private record PendingModel(ModelLoad load, Map<MeshComponent, ModelFile> waiting) {}

    BackgroundModels(Assets assets, MeshModelSource models) {
        this.assets = assets;
        this.models = models;
    }

    /** Shows the models that have been loaded by now. */
    public void showArrived() {
        show(false);
    }

    /** Waits for all models, and shows them. */
    public void awaitAll() {
        show(true);
    }

    /** Does nothing if the component is waiting already. */
    void add(MeshComponent component, ModelFile file) {
        pending.computeIfAbsent(
                        file.path(), path -> new PendingModel(assets.loadInBackground(path), new LinkedHashMap<>()))
                .waiting
                .put(component, file);
    }

    void remove(MeshComponent component, ModelFile file) {
        PendingModel model = pending.get(file.path());
        if (model != null && model.waiting.remove(component) != null && model.waiting.isEmpty()) {
            pending.remove(file.path());
            model.load.close();
        }
    }

    private void show(boolean wait) {
        if (pending.isEmpty()) {
            return;
        }
        for (Map.Entry<Path, PendingModel> entry : new ArrayList<>(pending.entrySet())) {
            PendingModel model = entry.getValue();
            if (wait || model.load.isDone()) {
                pending.remove(entry.getKey());
                try {
                    handOver(model.waiting);
                } finally {
                    model.load.close();
                }
            }
        }
    }

    private void handOver(Map<MeshComponent, ModelFile> waiting) {
        boolean failed = false;
        Set<Boolean> checkedWithLights = new HashSet<>();
        for (Map.Entry<MeshComponent, ModelFile> entry : waiting.entrySet()) {
            ModelFile file = entry.getValue();
            Lease<Model> lease = models.empty();
            try {
                lease = failed ? lease : models.acquire(file);
            } catch (InputException e) {
                failed = true;
                models.warnOnce(List.of(file.path()), String.valueOf(e.getMessage()));
            }
            if (checkedWithLights.add(file.lights())) {
                models.warnIfSimplified(file, lease.get());
            }
            entry.getKey().modelArrived(lease);
        }
    }
}
