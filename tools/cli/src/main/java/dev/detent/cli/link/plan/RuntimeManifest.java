package dev.detent.cli.link.plan;

import dev.detent.distribution.TargetPlatform;
import dev.detent.json.FormatVersion;
import dev.detent.json.JsonReader;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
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
    private static final int MAX_ITEMS = 10_000;
    private static final int MAX_LENGTH = 4096;
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_-]{0,63}");

    /** An image's other commands, and the names that Windows gives to devices. */
    private static final Pattern RESERVED_NAMES =
            Pattern.compile("(?i)detent|java|javaw|keytool|jfr|jcmd|con|prn|aux|nul|com\\d|lpt\\d");

    /** These would make the JVM start something else, or look for code outside the image. */
    private static final Pattern RESERVED_OPTIONS =
            Pattern.compile("(-jar|-m|--module|-p|--module-path|-cp|-classpath|--class-path)(=.*)?");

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
        optional(root.get("$schema"), Data::asString);
        checkName(root.get("name"));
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
                optional(root.get("version"), RuntimeManifest::checkLine),
                list(root.get("with"), RuntimeManifest::checkLine),
                list(root.get("plugins"), RuntimeManifest::checkPath),
                optional(root.get("scene"), RuntimeManifest::checkPath),
                list(root.get("scenes"), RuntimeManifest::checkPath),
                list(root.get("assets"), RuntimeManifest::checkPath),
                list(root.get("runFlags"), RuntimeManifest::checkLine),
                list(root.get("jvmOptions"), RuntimeManifest::checkJvmOption),
                list(root.get("jdkModules"), RuntimeManifest::checkLine),
                optional(root.get("platform"), RuntimeManifest::checkPlatform));
    }

    private static Data optional(Data value, Consumer<Data> check) {
        if (value.isPresent()) {
            check.accept(value);
        }
        return value;
    }

    private static List<Data> list(Data list, Consumer<Data> check) {
        List<Data> items = list.items();
        if (items.size() > MAX_ITEMS) {
            throw list.expected("a list of at most " + MAX_ITEMS);
        }
        for (Data item : items) {
            if (item.kind() != Data.Kind.STRING) {
                throw item.expected("a list of strings");
            }
            check.accept(item);
        }
        return items;
    }

    private static void checkLine(Data value) {
        String text = value.asString();
        if (text.isBlank() || text.length() > MAX_LENGTH || text.chars().anyMatch(Character::isISOControl)) {
            throw value.expected("one line of 1 to " + MAX_LENGTH + " characters");
        }
    }

    private static void checkPath(Data value) {
        value.asPath();
        checkLine(value);
    }

    private static void checkName(Data value) {
        if (value.kind() != Data.Kind.STRING || !NAME.matcher(value.asString()).matches()) {
            throw value.expected("a command's name of up to 64 ASCII letters, digits, \"-\" and \"_\"");
        }
        if (RESERVED_NAMES.matcher(value.asString()).matches()) {
            throw value.error("the name " + value + " is taken in an image's \"bin\" folder; choose another");
        }
    }

    private static void checkJvmOption(Data value) {
        checkLine(value);
        if (!value.asString().startsWith("-")) {
            throw value.error(value + " is no JVM option: each starts with \"-\", and holds its value, as in"
                    + " \"-Xmx1g\" and \"--add-opens=java.base/java.lang=acme.doors\"");
        }
        if (RESERVED_OPTIONS.matcher(value.asString()).matches()) {
            throw value.error("the launcher says what Java runs, so " + value + " cannot; list code under \"plugins\"");
        }
    }

    private static void checkPlatform(Data value) {
        if (TargetPlatform.withId(value.asString()).isEmpty()) {
            throw value.unknown("platform", TargetPlatform.ids());
        }
    }
}
