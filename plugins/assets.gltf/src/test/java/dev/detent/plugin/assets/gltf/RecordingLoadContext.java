package dev.detent.plugin.assets.gltf;

import dev.detent.assets.LoadContext;
import dev.detent.assets.Model;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Loads one file, and keeps the warnings and the other files that it needed. */
record RecordingLoadContext(Path file, List<String> warnings, List<Path> dependencies) implements LoadContext {
    RecordingLoadContext(Path file) {
        this(file, new ArrayList<>(), new ArrayList<>());
    }

    Model load() throws IOException {
        return new GltfLoader().loadModel(this);
    }

    @Override
    public void dependsOn(Path other) {
        dependencies.add(other);
    }

    @Override
    public void warn(String message) {
        warnings.add(message);
    }
}
