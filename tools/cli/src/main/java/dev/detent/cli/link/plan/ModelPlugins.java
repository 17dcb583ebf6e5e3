package dev.detent.cli.link.plan;

import java.util.Set;
import java.util.TreeSet;

/** Works out which stock plugins an image needs to load its bundled models. */
public final class ModelPlugins {
    static final String GLTF = "assets.gltf";

    private final Set<String> simulationDecoders = new TreeSet<>();
    private final Set<String> drawingDecoders = new TreeSet<>();
    private boolean simulatesGltf;
    private boolean drawsGltf;

    /** Even a server loads the whole of a collider's model. */
    void addCollider(GltfNeeds model) {
        simulatesGltf = true;
        simulationDecoders.addAll(model.decoders());
    }

    void addMesh(GltfNeeds model) {
        drawsGltf = true;
        drawingDecoders.addAll(model.decoders());
    }

    /** Nodes and clips need no decoder. */
    void addAnimation() {
        simulatesGltf = true;
    }

    /** A model that no stock component names is presumably drawn by the game's code. */
    void addOther(GltfNeeds model) {
        drawingDecoders.addAll(model.decoders());
    }

    boolean needsLoader(boolean draws) {
        return simulatesGltf || (draws && drawsGltf);
    }

    /** The ids of the decoders' plugins, for an image that has the loader. */
    Set<String> decoders(boolean draws) {
        Set<String> ids = new TreeSet<>(simulationDecoders);
        if (draws) {
            ids.addAll(drawingDecoders);
        }
        return ids;
    }
}
