package dev.detent.architecture.layout;

import com.tngtech.archunit.core.domain.JavaClass;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.net.URI;
import java.net.URLConnection;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Tells whether a class is exported, from the descriptor in the jar or folder that it came from. */
public final class Exports {
    private final Map<String, Optional<ModuleDescriptor>> byRoot = new ConcurrentHashMap<>();

    /** Whether its package is exported to all. Without a descriptor, every package is. */
    public boolean toAll(JavaClass type) {
        return to(type, "");
    }

    /** Whether its package is exported to all, or by name to a module. */
    public boolean to(JavaClass type, String moduleName) {
        return descriptor(type)
                .map(module -> module.exports().stream()
                        .filter(export -> export.source().equals(type.getPackageName()))
                        .anyMatch(export ->
                                !export.isQualified() || export.targets().contains(moduleName)))
                .orElse(true);
    }

    private Optional<ModuleDescriptor> descriptor(JavaClass type) {
        return type.getSource().flatMap(source -> {
            String root = source.getUri().toString();
            for (long parts = type.getName().chars().filter(c -> c == '.').count() + 1; parts > 0; parts--) {
                root = root.substring(0, root.lastIndexOf('/'));
            }
            return byRoot.computeIfAbsent(root, Exports::read);
        });
    }

    private static Optional<ModuleDescriptor> read(String root) {
        try {
            URLConnection connection =
                    URI.create(root + "/module-info.class").toURL().openConnection();
            // A cached connection would keep the jar open.
            connection.setUseCaches(false);
            try (InputStream in = connection.getInputStream()) {
                return Optional.of(ModuleDescriptor.read(in));
            }
        } catch (FileNotFoundException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the module descriptor in " + root, e);
        }
    }
}
