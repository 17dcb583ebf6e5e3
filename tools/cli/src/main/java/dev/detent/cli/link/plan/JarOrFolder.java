package dev.detent.cli.link.plan;

import dev.detent.distribution.FileTrees;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.lang.module.FindException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * A jar, or a folder that is laid out like one.
 *
 * @param module its descriptor; empty if it is no real module
 */
public record JarOrFolder(Path path, Optional<ModuleDescriptor> module) {
    /** Reads the module descriptor. An invalid one is treated as missing. */
    public static JarOrFolder at(Path path) {
        if (Files.isDirectory(path) && !Files.exists(path.resolve("module-info.class"))) {
            return new JarOrFolder(path, Optional.empty());
        }
        try {
            return new JarOrFolder(
                    path,
                    ModuleFinder.of(path).findAll().stream()
                            .map(ModuleReference::descriptor)
                            .filter(module -> !module.isAutomatic())
                            .findFirst());
        } catch (FindException e) {
            return new JarOrFolder(path, Optional.empty());
        }
    }

    /** Its module's name, or else its file's. */
    public String name() {
        return module.map(ModuleDescriptor::name).orElseGet(this::fileName);
    }

    /** The name of its file or folder. */
    public String fileName() {
        return String.valueOf(path.toAbsolutePath().normalize().getFileName());
    }

    /** The bytes of its files whose names pass a test, in the order of their names. */
    public Map<String, byte[]> read(Predicate<String> wanted) {
        try {
            // The libraries of a folder of classes lie inside it, and are no part of it.
            return Files.isDirectory(path)
                    ? FileTrees.read(path.toRealPath(), name -> wanted.test(name) && !name.matches("lib/[^/]*\\.jar"))
                    : FileTrees.read(path, wanted);
        } catch (IOException e) {
            throw new InputException(Location.of(path), "this cannot be read: " + e.getMessage(), e);
        }
    }

    /** The names of its files, in order. */
    public Set<String> names() {
        Set<String> names = new TreeSet<>();
        read(name -> {
            names.add(name);
            return false;
        });
        return names;
    }

    /** The modules that it requires at run time. */
    List<String> requiredModules() {
        return module.stream()
                .flatMap(descriptor -> descriptor.requires().stream())
                .filter(required -> !required.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
                .map(ModuleDescriptor.Requires::name)
                .sorted()
                .toList();
    }

    Set<String> packages() {
        return module.map(ModuleDescriptor::packages).orElse(Set.of());
    }

    /** A folder of resources can count as a package too, and may not be in the image. */
    Set<String> packagesWithClasses() {
        return names().stream()
                .filter(name -> name.endsWith(".class"))
                .map(name -> name.replaceFirst("/[^/]*$", "").replace('/', '.'))
                .filter(packages()::contains)
                .collect(Collectors.toSet());
    }

    /** Whether another jar or folder has the same files with the same bytes. */
    boolean isSameAs(JarOrFolder other) {
        Map<String, byte[]> ours = read(name -> true);
        Map<String, byte[]> theirs = other.read(name -> true);
        return ours.keySet().equals(theirs.keySet())
                && ours.keySet().stream().allMatch(name -> Arrays.equals(ours.get(name), theirs.get(name)));
    }
}
