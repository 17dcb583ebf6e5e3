package dev.detent.plugin.host.find;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the plugins at paths that a user named: jars, folders of jars, and folders of classes. */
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

    private void search(Path path) throws IOException {
        if (!Files.exists(path)) {
            throw new InputException(Location.of(path), "there is no such plugin jar or folder");
        }
        if (Files.isDirectory(path) && !holdsClasses(path)) {
            for (Path jar : jarsIn(path)) {
                findings.attempt(jar.toString(), () -> add(jar));
            }
        } else if (!add(path)) {
            throw new InputException(
                    Location.of(path),
                    "this is no plugin: it has no " + Descriptor.RESOURCE + ", and provides no service of the SDK");
        }
    }

    private boolean add(Path path) throws IOException {
        try (Archive archive = new Archive(path)) {
            Optional<Descriptor> descriptor = archive.descriptor();
            if (descriptor.isPresent() && seen.add(path.toRealPath())) {
                findings.add(new Candidate(descriptor.get(), new Origin.Outside(path, archive.module())));
            }
            return descriptor.isPresent();
        }
    }

    private static boolean holdsClasses(Path folder) throws IOException {
        if (Files.exists(folder.resolve("module-info.class")) || Files.isDirectory(folder.resolve("META-INF"))) {
            return true;
        }
        // Classes without any declaration are a mistake worth a message, while an empty folder is not.
        try (Stream<Path> files = Files.walk(folder)) {
            return jarsIn(folder).isEmpty()
                    && files.limit(MAX_FILES_SEARCHED)
                            .anyMatch(file -> file.toString().endsWith(".class"));
        }
    }

    private static List<Path> jarsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(PluginPaths::isCodeJar).sorted().toList();
        }
    }

    /** A sources jar carries the plugin's descriptor too, and macOS leaves hidden twins of files on other disks. */
    private static boolean isCodeJar(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.endsWith(".jar")
                && !name.startsWith(".")
                && !name.endsWith("-sources.jar")
                && !name.endsWith("-javadoc.jar");
    }
}
