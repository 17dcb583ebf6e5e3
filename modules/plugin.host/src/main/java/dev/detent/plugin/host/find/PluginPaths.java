package dev.detent.plugin.host.find;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the plugins at paths that a user named: jars, folders of them, and folders of classes. */
public final class PluginPaths {
    private static final int MAX_FILES_SEARCHED = 1000;

    private final Findings findings;
    private final Set<Path> seen = new HashSet<>();

    private PluginPaths(Findings findings) {
        this.findings = findings;
    }

    /** Adds what is at the paths. A file that is reached twice counts once. */
    public static void search(List<Path> paths, Findings findings) {
        PluginPaths search = new PluginPaths(findings);
        for (Path path : paths) {
            findings.attempt(path.toString(), () -> search.search(path));
        }
    }

    /** The {@link Stamp} of all that a search would read. Any thread may ask. */
    public static long stamp(List<Path> paths) {
        List<Path> files = new ArrayList<>();
        for (Path path : paths) {
            try {
                for (Shelf shelf : Shelf.at(path)) {
                    files.addAll(shelf.code());
                    files.addAll(shelf.libraries());
                }
            } catch (IOException | UncheckedIOException e) {
                // A search reports what cannot be listed; here its absence is the change.
                continue;
            }
        }
        return Stamp.of(files);
    }

    /** Throws an {@link InputException} if a jar or a folder of classes has a malformed descriptor. */
    public static void checkDescriptor(Path path) {
        try (Archive archive = new Archive(path)) {
            archive.checkDescriptor();
        } catch (IOException e) {
            throw new InputException(Location.of(path), "cannot be read as a plugin: " + e.getMessage(), e);
        }
    }

    private void search(Path path) throws IOException {
        if (!Files.exists(path)) {
            throw new InputException(Location.of(path), "there is no such plugin jar or folder");
        }
        List<Shelf> shelves = Shelf.at(path);
        int unreadable = findings.unreadable().size();
        boolean found = false;
        for (Shelf shelf : shelves) {
            found |= search(shelf);
        }
        boolean meantAsOne = shelves.get(0).code().equals(List.of(path));
        if (!found && findings.unreadable().size() == unreadable && (meantAsOne || holdsOnlyClasses(path, shelves))) {
            throw new InputException(
                    Location.of(path),
                    "this is no plugin: it has no " + Descriptor.RESOURCE + ", and provides no service of the SDK");
        }
    }

    private boolean search(Shelf shelf) throws IOException {
        List<Item> plugins = new ArrayList<>();
        List<Item> libraries = new ArrayList<>();
        for (Path file : shelf.code()) {
            findings.attempt(file.toString(), () -> {
                Item item = Item.read(file);
                (item.descriptor().isPresent() ? plugins : libraries).add(item);
            });
        }
        if (plugins.isEmpty()) {
            return false;
        }
        shelf.libraries().forEach(file -> libraries.add(Item.readLibrary(file)));
        // A build that copies all dependencies also copies the SDK and other plugins, which must be shared.
        libraries.removeIf(item -> item.shared() || item.descriptor().isPresent());
        for (Item plugin : plugins) {
            if (seen.add(plugin.path().toRealPath())) {
                findings.add(plugin.with(libraries));
            }
        }
        return true;
    }

    /** Classes without any declaration are a mistake worth a message, while an empty folder is not. */
    private static boolean holdsOnlyClasses(Path folder, List<Shelf> shelves) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return shelves.stream().allMatch(shelf -> shelf.code().isEmpty())
                    && files.limit(MAX_FILES_SEARCHED)
                            .anyMatch(file -> file.toString().endsWith(".class"));
        } catch (UncheckedIOException e) {
            return false;
        }
    }

    /** What one file turned out to be. */
    private record Item(
            Path path,
            long stamp,
            Optional<Descriptor> descriptor,
            Map<String, List<String>> providers,
            boolean natives,
            boolean shared) {
        static Item read(Path path) throws IOException {
            long stamp = Stamp.of(List.of(path));
            try (Archive archive = new Archive(path)) {
                boolean shared = archive.module()
                        .map(ModuleDescriptor::name)
                        .filter(name -> name.equals("org.joml") || BuiltIn.isSdk(name))
                        .isPresent();
                return new Item(path, stamp, archive.descriptor(), archive.providers(), archive.isResident(), shared);
            }
        }

        /** A damaged library stays one, so that loading it fails the plugins that it belongs to. */
        static Item readLibrary(Path path) {
            try {
                return read(path);
            } catch (IOException | InputException e) {
                return new Item(path, Stamp.of(List.of(path)), Optional.empty(), Map.of(), false, false);
            }
        }

        Candidate with(List<Item> libraries) {
            Origin origin = new Origin.Outside(
                    path,
                    libraries.stream().map(Item::path).toList(),
                    stamp + libraries.stream().mapToLong(Item::stamp).sum(),
                    natives || libraries.stream().anyMatch(Item::natives));
            return new Candidate(descriptor.orElseThrow(), origin, providers);
        }
    }
}
