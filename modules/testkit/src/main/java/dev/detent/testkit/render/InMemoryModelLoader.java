package dev.detent.testkit.render;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.AssetLoader;
import dev.detent.assets.LoadContext;
import dev.detent.assets.Model;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Lets scenes use models that were built in code. A scene can only name files, so each model gets an empty file. */
final class InMemoryModelLoader implements AssetLoader, AutoCloseable {
    private static final String EXTENSION = "kitmodel";

    private final Map<String, Model> models = new HashMap<>();
    private final Path folder;

    InMemoryModelLoader() {
        try {
            folder = Files.createTempDirectory("detent-render-kit");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Path folder() {
        return folder;
    }

    /** Registers a model, and returns the name of its file. */
    String add(Model model) {
        String name = models.size() + "." + EXTENSION;
        try {
            Files.createFile(folder.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        models.put(name, model);
        return name;
    }

    @Override
    public Set<String> extensions() {
        return Set.of(EXTENSION);
    }

    @Override
    public Model loadModel(LoadContext context) {
        return requireNonNull(models.get(context.file().getFileName().toString()));
    }

    @Override
    public void close() {
        try {
            for (String name : models.keySet()) {
                Files.delete(folder.resolve(name));
            }
            Files.delete(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
