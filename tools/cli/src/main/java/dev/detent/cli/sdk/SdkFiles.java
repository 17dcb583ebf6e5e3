package dev.detent.cli.sdk;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The folder {@code sdk} beside the command line's jar, which {@link Assembler} fills. */
public record SdkFiles(Path root) {
    static final String GROUP = "dev/detent";
    static final String PARENT = "detent-parent";

    /** Those of the running command line. */
    public static SdkFiles installed() {
        try {
            Path jar = Path.of(SdkFiles.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            return new SdkFiles(jar.resolveSibling("sdk"));
        } catch (URISyntaxException e) {
            throw new IllegalStateException("Cannot tell where the SDK is installed.", e);
        }
    }

    /** The folder of a Maven repository that holds the SDK's artifacts. */
    public static Path artifactsIn(Path repository) {
        return repository.resolve(GROUP);
    }

    /** A Maven repository with every module and plugin. */
    public Path repository() {
        return root.resolve("repository");
    }

    /** A folder for each kind of project, and {@code common}. */
    public Path templates() {
        return root.resolve("templates");
    }

    /**
     * The folder of native jars for {@code linux-x64}, {@code linux-arm64}, {@code windows-x64}, {@code macos-x64} or
     * {@code macos-arm64}. It lacks a library that has no build for the platform, as PhysX has none for Linux on Arm.
     */
    public Path natives(String platform) throws IOException {
        Path folder = root.resolve("lib/natives").resolve(platform);
        if (!Files.isDirectory(folder)) {
            throw new IOException(
                    "the natives for " + platform + " are missing from " + folder + "; build or install the SDK again");
        }
        return folder;
    }

    /** The jars that the scripts add to the module path of {@code check}. */
    Path librariesOfCheck() {
        return root.resolve("check");
    }

    /** The one version in the repository. */
    public String version() throws IOException {
        Path parent = artifactsIn(repository()).resolve(PARENT);
        if (!Files.isDirectory(parent)) {
            throw new IOException("the SDK's own files are missing from " + root + "; build or install it again");
        }
        try (Stream<Path> versions = Files.list(parent)) {
            return String.valueOf(versions.filter(Files::isDirectory)
                    .findFirst()
                    .orElseThrow()
                    .getFileName());
        }
    }
}
