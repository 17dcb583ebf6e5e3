package dev.detent.cli.sdk;

import dev.detent.distribution.TargetPlatform;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Finds the files of an installed SDK: the unpacked archive, or a checkout's {@code tools/cli/target/sdk}. */
public record SdkFiles(Path root) {
    /** The SDK that the running command line belongs to. */
    public static SdkFiles installed() {
        try {
            Path jar = Path.of(SdkFiles.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            // The scripts run the copy in lib/modules; Maven and IDEs run what is in the target folder.
            boolean laidOut = jar.resolveSibling("").endsWith("lib/modules");
            return new SdkFiles(jar.resolveSibling(laidOut ? "../.." : "sdk").normalize());
        } catch (URISyntaxException e) {
            throw new IllegalStateException("Cannot tell where the SDK is installed.", e);
        }
    }

    /** The folder of a Maven repository that holds the SDK's artifacts. */
    public static Path artifactsIn(Path repository) {
        return repository.resolve("dev/detent");
    }

    /** A Maven repository with every module and plugin. */
    public Path repository() {
        return root.resolve("repository");
    }

    /** The project templates: a folder for each kind of plugin, and {@code common}. */
    public Path templates() {
        return root.resolve("templates");
    }

    /** The JSON Schema of scenes, with the stock plugins' keys. */
    public Path sceneSchema() {
        return root.resolve("schemas/scene.schema.json");
    }

    /** The folder of a platform's native jars. Some are missing, such as PhysX's for Linux on Arm. */
    public Path natives(TargetPlatform platform) throws IOException {
        Path folder = root.resolve("lib/natives").resolve(platform.toString());
        if (!Files.isDirectory(folder)) {
            throw new IOException(
                    "the natives for " + platform + " are missing from " + folder + "; build or install the SDK again");
        }
        return folder;
    }

    /** The Maven version of the artifacts in the repository. */
    public String version() throws IOException {
        Path bom = artifactsIn(repository()).resolve("detent-bom");
        if (!Files.isDirectory(bom)) {
            throw new IOException("the SDK's own files are missing from " + root + "; build or install it again");
        }
        try (Stream<Path> versions = Files.list(bom)) {
            return String.valueOf(versions.filter(Files::isDirectory)
                    .findFirst()
                    .orElseThrow()
                    .getFileName());
        }
    }
}
