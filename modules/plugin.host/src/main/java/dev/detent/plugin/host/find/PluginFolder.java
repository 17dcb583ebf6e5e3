package dev.detent.plugin.host.find;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The code files in one folder of a plugin path. Each is either a plugin or a library of the plugins beside it. Listing
 * a folder opens none of its files.
 *
 * @param code jars, or one folder of classes
 * @param libraries the jars of the folder {@code lib}
 */
record PluginFolder(List<Path> code, List<Path> libraries) {
    private static final String LIBRARIES = "lib";

    /** A build's output folder has these beside its jar, with the same plugin in them. */
    private static final Set<String> BUILD_FOLDERS = Set.of("classes", "test-classes");

    /** The folders at a path that a user named: the path itself, and then each folder in it. */
    static List<PluginFolder> at(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return List.of(new PluginFolder(List.of(path), List.of()));
        }
        List<PluginFolder> folders = new ArrayList<>(List.of(ofFolder(path)));
        if (!isClassFolder(path)) {
            for (Path folder : list(path, PluginFolder::mayHoldAPlugin)) {
                folders.add(ofFolder(folder));
            }
        }
        return folders;
    }

    private static PluginFolder ofFolder(Path folder) throws IOException {
        Path libraries = folder.resolve(LIBRARIES);
        return new PluginFolder(
                isClassFolder(folder) ? List.of(folder) : list(folder, PluginFolder::isCodeJar),
                Files.isDirectory(libraries) ? list(libraries, PluginFolder::isCodeJar) : List.of());
    }

    private static boolean isClassFolder(Path folder) {
        return Files.exists(folder.resolve("module-info.class")) || Files.isDirectory(folder.resolve("META-INF"));
    }

    private static List<Path> list(Path folder, Predicate<Path> wanted) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> !nameOf(file).startsWith("."))
                    .filter(wanted)
                    .sorted()
                    .toList();
        }
    }

    private static boolean mayHoldAPlugin(Path folder) {
        return Files.isDirectory(folder)
                && Files.isReadable(folder)
                && !nameOf(folder).equals(LIBRARIES)
                && !BUILD_FOLDERS.contains(nameOf(folder));
    }

    /** A sources jar carries the plugin's descriptor too. */
    private static boolean isCodeJar(Path file) {
        return nameOf(file).endsWith(".jar")
                && Stream.of("-sources.jar", "-javadoc.jar", "-tests.jar").noneMatch(nameOf(file)::endsWith);
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }
}
