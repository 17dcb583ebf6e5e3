package dev.detent.assets.cache;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.AssetLoader;
import dev.detent.assets.GeometryDecoder;
import dev.detent.assets.ImageDecoder;
import dev.detent.assets.LoadContext;
import dev.detent.assets.Model;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.plugin.Provider;
import dev.detent.tick.api.loader.ContextLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Finds the {@link AssetLoader} for a file's extension, runs it, and turns its failures into clear errors. */
final class AssetLoaderRegistry implements ModelCache.ModelReader {
    private final List<Provider<AssetLoader>> providers;
    private final Consumer<String> warnings;
    private final LoadEnvironment environment;

    AssetLoaderRegistry(List<Provider<AssetLoader>> providers, Consumer<String> warnings, LoadEnvironment environment) {
        this.environment = environment;
        this.providers = providers;
        // A model that is evicted and loaded again would repeat its warnings.
        Set<String> given = ConcurrentHashMap.newKeySet();
        this.warnings = warning -> {
            if (given.add(warning)) {
                warnings.accept(warning);
            }
        };
    }

    @Override
    public Model load(Path file, Consumer<Path> dependencies) {
        return load(file, false, dependencies);
    }

    @Override
    public Model loadAnimations(Path file, Consumer<Path> dependencies) {
        return load(file, true, dependencies);
    }

    private Model load(Path file, boolean animationsOnly, Consumer<Path> dependencies) {
        if (!Files.isRegularFile(file)) {
            throw new InputException(Location.of(file), Files.exists(file) ? "not a file" : "no such file");
        }
        try {
            return requireNonNull(
                    loadWith(
                            loaderFor(file),
                            animationsOnly,
                            new LoadRequest(file, warnings, dependencies, environment)),
                    "it returned no model");
        } catch (InputException e) {
            throw e;
        } catch (OutOfMemoryError e) {
            throw new InputException(Location.of(file), "it does not fit in memory; give Java more with -Xmx", e);
        } catch (IOException e) {
            throw new InputException(Location.of(file), "cannot be read: " + e, e);
        } catch (Exception e) {
            throw new InputException(Location.of(file), "its loader failed: " + e, e);
        }
    }

    private AssetLoader loaderFor(Path file) {
        String name = file.getFileName().toString().toLowerCase(Locale.ROOT);
        List<Provider<AssetLoader>> matching = providers.stream()
                .filter(provider -> extensionsOf(provider).stream().anyMatch(end -> name.endsWith("." + end)))
                .toList();
        if (matching.size() > 1) {
            throw new InputException(
                    Location.of(file),
                    "plugins \"" + matching.get(0).pluginId() + "\" and \""
                            + matching.get(1).pluginId() + "\" both read this kind of file; remove one");
        }
        if (matching.isEmpty()) {
            String known = providers.stream()
                    .flatMap(provider -> extensionsOf(provider).stream())
                    .sorted()
                    .collect(Collectors.joining(", ."));
            throw new InputException(
                    Location.of(file),
                    "no plugin reads this kind of file; "
                            + (known.isEmpty()
                                    ? "for glTF, add the plugin \"assets.gltf\""
                                    : "the known kinds are ." + known));
        }
        return matching.get(0).get();
    }

    private static Set<String> extensionsOf(Provider<AssetLoader> provider) {
        return ContextLoader.wrap(AssetLoader.class, provider.get()).extensions();
    }

    /** This avoids {@code ContextLoader.wrap}, whose proxy would wrap the checked exceptions that Kotlin can throw. */
    private static Model loadWith(AssetLoader loader, boolean animationsOnly, LoadRequest request) throws IOException {
        ClassLoader previous = ContextLoader.enter(loader);
        try {
            return animationsOnly ? loader.loadAnimations(request) : loader.loadModel(request);
        } finally {
            ContextLoader.leave(previous);
        }
    }

    private record LoadRequest(
            Path file, Consumer<String> warnings, Consumer<Path> dependencies, LoadEnvironment environment)
            implements LoadContext {
        @Override
        public Optional<Path> sceneFolder() {
            return environment.sceneFolder();
        }

        @Override
        public Optional<GeometryDecoder> geometryDecoder(String format) {
            return environment.geometryDecoder(format);
        }

        @Override
        public Optional<ImageDecoder> imageDecoder(String mediaType) {
            return environment.imageDecoder(mediaType);
        }

        @Override
        public void dependsOn(Path other) {
            dependencies.accept(other);
        }

        @Override
        public void warn(String message) {
            warnings.accept(file + ": " + message);
        }
    }
}
