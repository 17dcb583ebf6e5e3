package dev.detent.assets.cache;

import dev.detent.assets.AssetLoader;
import dev.detent.assets.LoadContext;
import dev.detent.assets.Model;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.plugin.Provider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Hands each file to the loader for its extension. */
final class Loaders {
    private final List<Provider<AssetLoader>> providers;
    private final Consumer<String> warnings;

    Loaders(List<Provider<AssetLoader>> providers, Consumer<String> warnings) {
        this.providers = providers;
        this.warnings = warnings;
    }

    Model load(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new InputException(Location.of(file), Files.exists(file) ? "not a file" : "no such file");
        }
        try {
            return loaderFor(file).loadModel(new Request(file, warnings));
        } catch (IOException e) {
            throw new InputException(Location.of(file), "cannot be read: " + e, e);
        }
    }

    private synchronized AssetLoader loaderFor(Path file) {
        String name = file.getFileName().toString().toLowerCase(Locale.ROOT);
        List<Provider<AssetLoader>> able = providers.stream()
                .filter(provider -> provider.get().extensions().stream().anyMatch(end -> name.endsWith("." + end)))
                .toList();
        if (able.size() > 1) {
            throw new InputException(
                    Location.of(file),
                    "plugins \"" + able.get(0).pluginId() + "\" and \""
                            + able.get(1).pluginId() + "\" both read this kind of file; remove one");
        }
        if (able.isEmpty()) {
            String known = providers.stream()
                    .flatMap(provider -> provider.get().extensions().stream())
                    .sorted()
                    .collect(Collectors.joining(", ."));
            throw new InputException(
                    Location.of(file),
                    "no plugin reads this kind of file; "
                            + (known.isEmpty() ? "no asset loader is installed" : "the known kinds are ." + known));
        }
        return able.get(0).get();
    }

    private record Request(Path file, Consumer<String> warnings) implements LoadContext {
        @Override
        public void warn(String message) {
            warnings.accept(file + ": " + message);
        }
    }
}
