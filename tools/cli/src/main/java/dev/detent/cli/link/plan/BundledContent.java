package dev.detent.cli.link.plan;

import dev.detent.distribution.FileTrees;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * The scenes and assets that an image bundles. Their relative positions are kept, so the paths in them stay valid.
 *
 * @param root the folder that the bundle mirrors
 * @param files where each comes from, by its path in the bundle, with forward slashes
 * @param scene the default scene's path in the bundle
 * @param modelPlugins the plugins that its models need
 */
public record BundledContent(Path root, Map<String, Path> files, Optional<String> scene, ModelPlugins modelPlugins) {
    /** The file that lists all files of an image, and so marks a folder as one. */
    public static final String IMAGE_LIST = "lib/detent/files.txt";

    private static final int MAX_FILES = 1_000_000;

    static BundledContent of(RuntimeManifest manifest) {
        Set<Path> files = new TreeSet<>();
        SceneFileCollector named = new SceneFileCollector(files);
        manifest.allScenes().forEach(named::addScene);
        manifest.assets().forEach(asset -> addAsset(asset, files));
        List.copyOf(files).forEach(named::addUnnamed);
        if (files.isEmpty()) {
            return new BundledContent(Path.of(""), Map.of(), Optional.empty(), named.plugins());
        }

        Path root = absolute(manifest.name().location().file().orElseThrow()).getParent();
        for (Path file : files) {
            while (root != null && !file.startsWith(root)) {
                root = root.getParent();
            }
        }
        if (root == null) {
            throw manifest.name().error("the files to bundle must be on the manifest's drive");
        }
        Map<String, Path> byName = new TreeMap<>();
        for (Path file : files) {
            byName.put(FileTrees.relativePath(root, file), file);
        }
        return new BundledContent(
                root,
                byName,
                manifest.scene().isPresent()
                        ? Optional.of(FileTrees.relativePath(
                                root, absolute(manifest.scene().asPath())))
                        : Optional.empty(),
                named.plugins());
    }

    /** The path in the bundle of a file that the manifest names. */
    public String nameOf(Data file) {
        return FileTrees.relativePath(root, absolute(file.asPath()));
    }

    static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }

    private static void addAsset(Data asset, Set<Path> files) {
        Path top = absolute(asset.asPath());
        if (!Files.exists(top)) {
            throw asset.error("there is no file or folder " + asset.asPath());
        }
        try {
            Files.walkFileTree(top, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                    return isHidden(folder) || Files.exists(folder.resolve(IMAGE_LIST))
                            ? FileVisitResult.SKIP_SUBTREE
                            : FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (attributes.isRegularFile() && !isHidden(file) && files.add(file) && files.size() > MAX_FILES) {
                        throw asset.error("an image bundles at most " + MAX_FILES + " files");
                    }
                    return FileVisitResult.CONTINUE;
                }

                private boolean isHidden(Path path) {
                    return !path.equals(top)
                            && String.valueOf(path.getFileName()).startsWith(".");
                }
            });
        } catch (IOException e) {
            throw new InputException(asset.location(), asset + " cannot be bundled: " + e, e);
        }
    }
}
