package dev.detent.plugin.assets.gltf;

import dev.detent.assets.LoadContext;
import dev.detent.assets.Model;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Loads one file, and keeps the warnings. */
record Request(Path file, List<String> warnings) implements LoadContext {
    Request(Path file) {
        this(file, new ArrayList<>());
    }

    Model load() throws IOException {
        return new GltfLoader().loadModel(this);
    }

    @Override
    public void warn(String message) {
        warnings.add(message);
    }
}
