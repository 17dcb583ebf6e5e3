package dev.detent.packager.api;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A modular jar, and what its descriptor says of its API. */
public record ApiModule(Path jar, ModuleDescriptor descriptor) {
    /** Reads a jar's descriptor. */
    public static ApiModule of(Path jar) {
        return new ApiModule(
                jar, ModuleFinder.of(jar).findAll().iterator().next().descriptor());
    }

    /** The modules of all jars below a folder. */
    public static List<ApiModule> below(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().matches(".*(?<!-sources|-javadoc)\\.jar"))
                    .sorted()
                    .map(ApiModule::of)
                    .toList();
        }
    }

    /** The module's name. */
    public String name() {
        return descriptor.name();
    }

    /** The packages that anyone may use. */
    public Set<String> exportedPackages() {
        return descriptor.exports().stream()
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The jar of its sources, which lies beside it as in a Maven repository. */
    Path sources() {
        return Path.of(jar.toString().replaceFirst("\\.jar$", "-sources.jar"));
    }

    Set<String> transitiveRequires() {
        return descriptor.requires().stream()
                .filter(required -> required.modifiers().contains(ModuleDescriptor.Requires.Modifier.TRANSITIVE))
                .map(ModuleDescriptor.Requires::name)
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
