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
public final class PluginPathScanner {
    private static final int MAX_FILES_SEARCHED = 1000;

    private final PluginScanResult scan;
    private final Set<Path> seen = new HashSet<>();

    private PluginPathScanner(PluginScanResult scan) {
        this.scan = scan;
    }

    /** Adds what is at the paths. A file that is reached twice counts once. */
    public static void scan(List<Path> paths, PluginScanResult scan) {
        PluginPathScanner scanner = new PluginPathScanner(scan);
        for (Path path : paths) {
            scan.scanSource(path.toString(), () -> scanner.scan(path));
        }
    }

    /** The {@link FileChangeStamp} of all the files that a scan would read. Any thread may ask. */
    public static long stamp(List<Path> paths) {
        List<Path> files = new ArrayList<>();
        for (Path path : paths) {
            try {
                for (PluginFolder pluginFolder : PluginFolder.at(path)) {
                    files.addAll(pluginFolder.code());
                    files.addAll(pluginFolder.libraries());
                }
            } catch (IOException | UncheckedIOException e) {
                // The scan reports a folder that cannot be listed. Here its missing files change the stamp.
                continue;
            }
        }
        return FileChangeStamp.of(files);
    }

    /** Throws an {@link InputException} if a jar or a folder of classes has a malformed descriptor. */
    public static void checkDescriptor(Path path) {
        try (PluginArchive archive = new PluginArchive(path)) {
            archive.checkDescriptor();
        } catch (IOException e) {
            throw new InputException(Location.of(path), "cannot be read as a plugin: " + e.getMessage(), e);
        }
    }

    private void scan(Path path) throws IOException {
        if (!Files.exists(path)) {
            throw new InputException(Location.of(path), "there is no such plugin jar or folder");
        }
        List<PluginFolder> folders = PluginFolder.at(path);
        int unreadable = scan.unreadable().size();
        boolean found = false;
        for (PluginFolder pluginFolder : folders) {
            found |= scan(pluginFolder);
        }
        boolean namesOnePlugin = folders.get(0).code().equals(List.of(path));
        if (!found && scan.unreadable().size() == unreadable && (namesOnePlugin || holdsOnlyClasses(path, folders))) {
            throw new InputException(
                    Location.of(path),
                    "this is no plugin: it has no " + PluginDescriptor.RESOURCE
                            + ", and provides no service of the SDK");
        }
    }

    private boolean scan(PluginFolder pluginFolder) throws IOException {
        List<ScannedFile> plugins = new ArrayList<>();
        List<ScannedFile> libraries = new ArrayList<>();
        for (Path file : pluginFolder.code()) {
            scan.scanSource(file.toString(), () -> {
                ScannedFile scanned = ScannedFile.read(file);
                (scanned.descriptor().isPresent() ? plugins : libraries).add(scanned);
            });
        }
        if (plugins.isEmpty()) {
            return false;
        }
        pluginFolder.libraries().forEach(file -> libraries.add(ScannedFile.readLibrary(file)));
        // A build that copies all dependencies also copies the SDK and other plugins, which must be shared.
        libraries.removeIf(scanned -> scanned.isSdk() || scanned.descriptor().isPresent());
        for (ScannedFile plugin : plugins) {
            if (seen.add(plugin.path().toRealPath())) {
                scan.add(plugin.toCandidate(libraries));
            }
        }
        return true;
    }

    /** Class files with no descriptor or provider are a mistake that needs a message, while an empty folder is not. */
    private static boolean holdsOnlyClasses(Path folder, List<PluginFolder> folders) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return folders.stream().allMatch(pluginFolder -> pluginFolder.code().isEmpty())
                    && files.limit(MAX_FILES_SEARCHED)
                            .anyMatch(file -> file.toString().endsWith(".class"));
        } catch (UncheckedIOException e) {
            return false;
        }
    }

    /** What one jar or folder of classes holds. It is a plugin if it has a descriptor, and otherwise a library. */
    private record ScannedFile(
            Path path,
            long stamp,
            Optional<PluginDescriptor> descriptor,
            Map<String, List<String>> providers,
            boolean natives,
            boolean isSdk) {
        static ScannedFile read(Path path) throws IOException {
            long stamp = FileChangeStamp.of(List.of(path));
            try (PluginArchive archive = new PluginArchive(path)) {
                boolean isSdk = archive.module()
                        .map(ModuleDescriptor::name)
                        .filter(name -> name.equals("org.joml") || BuiltInPlugins.isSdk(name))
                        .isPresent();
                return new ScannedFile(
                        path, stamp, archive.descriptor(), archive.providers(), archive.hasNativeLibrary(), isSdk);
            }
        }

        /** A damaged library is still listed, so that the plugins that it belongs to fail when they load it. */
        static ScannedFile readLibrary(Path path) {
            try {
                return read(path);
            } catch (IOException | InputException e) {
                return new ScannedFile(
                        path, FileChangeStamp.of(List.of(path)), Optional.empty(), Map.of(), false, false);
            }
        }

        PluginCandidate toCandidate(List<ScannedFile> libraries) {
            PluginOrigin origin = new PluginOrigin.Outside(
                    path,
                    libraries.stream().map(ScannedFile::path).toList(),
                    stamp + libraries.stream().mapToLong(ScannedFile::stamp).sum(),
                    natives || libraries.stream().anyMatch(ScannedFile::natives));
            return new PluginCandidate(descriptor.orElseThrow(), origin, providers);
        }
    }
}
