package dev.detent.cli.project;

import static java.util.Objects.requireNonNull;

import dev.detent.cli.sdk.SdkFiles;
import dev.detent.distribution.FileTrees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes a project's files from templates. In a text, {@code {{name}}} stands for a value. In a path, {@code PACKAGE}
 * stands for the package's folders, and {@code dot.} for a leading dot, which archivers would take as a sign to skip.
 */
final class ProjectTemplate {
    /** The folder of a project that holds its copy of the SDK. */
    static final String SDK_FOLDER = "sdk";

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{([a-z-]+)}}");

    private ProjectTemplate() {}

    static Map<String, byte[]> files(SdkFiles sdk, PluginKind kind, NewPluginNames names) throws IOException {
        String version = sdk.version();
        Map<String, String> values = Map.of(
                "id",
                names.id(),
                "package",
                names.packageName(),
                "run-flags",
                kind.runFlags(names.id()),
                "sdk-version",
                version,
                "sdk-range",
                rangeOf(version));
        Map<String, byte[]> files = new TreeMap<>();
        for (String folder : List.of("common", kind.toString())) {
            FileTrees.read(sdk.templates().resolve(folder))
                    .forEach((path, bytes) -> files.put(
                            path.replaceAll("(^|/)dot\\.", "$1.")
                                    .replace("PACKAGE", names.packageName().replace('.', '/')),
                            fillPlaceholders(bytes, values)));
        }
        // Editors can use it at once. The README says how to add the project's own types, once they are compiled.
        files.put("scene.schema.json", Files.readAllBytes(sdk.sceneSchema()));
        FileTrees.read(sdk.repository()).forEach((path, bytes) -> files.put(SDK_FOLDER + "/" + path, bytes));
        return files;
    }

    /** The SDK versions that the new plugin accepts: this one, and all later ones, since they keep its API. */
    private static String rangeOf(String version) {
        return "[" + version.replaceFirst("-.*", "") + ",)";
    }

    private static byte[] fillPlaceholders(byte[] text, Map<String, String> values) {
        return PLACEHOLDER
                .matcher(new String(text, StandardCharsets.UTF_8))
                .replaceAll(
                        found -> Matcher.quoteReplacement(requireNonNull(values.get(found.group(1)), found.group())))
                .getBytes(StandardCharsets.UTF_8);
    }
}
