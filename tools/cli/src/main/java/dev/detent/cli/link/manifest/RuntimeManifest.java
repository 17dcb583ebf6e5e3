package dev.detent.cli.link.manifest;

import dev.detent.distribution.TargetPlatform;
import dev.detent.json.FormatVersion;
import dev.detent.json.JsonReader;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The contents of a runtime manifest: what an image is to hold. Each value keeps its line and column, so that an error
 * found while linking can point into the file. Reading it opens no other file.
 *
 * @param name the runtime's name and its launcher's; absent if there is no file
 * @param version the studio's own version, or absent
 * @param with ids of plugins and backends
 * @param plugins paths of outside plugins
 * @param scene the path of the default scene, or absent
 * @param scenes paths of further scenes
 * @param assets paths of files and folders that no scene names
 * @param runFlags the flags that the named launcher puts before the user's
 * @param platform the id of a {@link TargetPlatform}, or absent
 */
public record RuntimeManifest(
        Data name,
        Data version,
        List<Data> with,
        List<Data> plugins,
        Data scene,
        List<Data> scenes,
        List<Data> assets,
        List<Data> runFlags,
        List<Data> jvmOptions,
        List<Data> jdkModules,
        Data platform) {
    /** Every key of format 1. */
    public static final List<String> KEYS = List.of(
            "$schema",
            "format",
            "name",
            "version",
            "with",
            "plugins",
            "scene",
            "scenes",
            "assets",
            "runFlags",
            "jvmOptions",
            "jdkModules",
            "platform");

    private static final int FORMAT = 1;

    /** Reads a file, or throws an {@link InputException}. */
    public static RuntimeManifest read(Path file) {
        return of(JsonReader.read(file));
    }

    /** Reads a file's contents, or throws an {@link InputException}. */
    public static RuntimeManifest of(Data root) {
        FormatVersion.require(root, "manifest", FORMAT);
        if (root.get("actors").isPresent()) {
            throw root.error("this is a scene, not a manifest; name it under \"scene\" in a manifest");
        }
        root.allowKeys("the manifest", KEYS);
        ManifestValueChecks.optional(root.get("$schema"), Data::asString);
        ManifestValueChecks.name(root.get("name"));
        RuntimeManifest manifest = from(root);
        if (!manifest.runFlags.isEmpty() && !manifest.scene.isPresent()) {
            throw root.get("runFlags").error("\"runFlags\" are for the default scene; name one under \"scene\"");
        }
        return manifest;
    }

    /** The manifest of a link that was given none. */
    public static RuntimeManifest empty() {
        return from(Data.absent());
    }

    /** The same, with the ids and the outside plugins of a command line added. */
    public RuntimeManifest plus(List<Data> moreIds, List<Data> morePlugins) {
        return new RuntimeManifest(
                name,
                version,
                Stream.concat(with.stream(), moreIds.stream()).toList(),
                Stream.concat(plugins.stream(), morePlugins.stream()).toList(),
                scene,
                scenes,
                assets,
                runFlags,
                jvmOptions,
                jdkModules,
                platform);
    }

    /** The default scene, if there is one, and the further ones. */
    public List<Data> allScenes() {
        return Stream.concat(Stream.of(scene).filter(Data::isPresent), scenes.stream())
                .toList();
    }

    private static RuntimeManifest from(Data root) {
        return new RuntimeManifest(
                root.get("name"),
                ManifestValueChecks.optional(root.get("version"), ManifestValueChecks::line),
                ManifestValueChecks.list(root.get("with"), ManifestValueChecks::line),
                ManifestValueChecks.list(root.get("plugins"), ManifestValueChecks::path),
                ManifestValueChecks.optional(root.get("scene"), ManifestValueChecks::path),
                ManifestValueChecks.list(root.get("scenes"), ManifestValueChecks::path),
                ManifestValueChecks.list(root.get("assets"), ManifestValueChecks::path),
                ManifestValueChecks.list(root.get("runFlags"), ManifestValueChecks::line),
                ManifestValueChecks.list(root.get("jvmOptions"), ManifestValueChecks::jvmOption),
                ManifestValueChecks.list(root.get("jdkModules"), ManifestValueChecks::line),
                ManifestValueChecks.optional(root.get("platform"), ManifestValueChecks::platform));
    }
}
