package dev.detent.cli.link;

import dev.detent.cli.link.manifest.Manifest;
import dev.detent.cli.link.plan.Jdk;
import dev.detent.cli.link.plan.Plan;
import dev.detent.cli.link.plan.Stock;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Plans from the jars on the tests' class path, which need no jlink. */
public final class Plans {
    private static final List<Path> CLASS_PATH = Arrays.stream(
                    System.getProperty("java.class.path").split(File.pathSeparator))
            .map(Path::of)
            .toList();

    /** With the natives of this machine. */
    public static final Stock STOCK =
            new Stock(CLASS_PATH, CLASS_PATH.stream().filter(Stock::isNatives).toList());

    private Plans() {}

    /** Of a manifest in a folder, with these keys besides its format and its name. */
    public static Plan of(Path folder, String keys) throws IOException {
        return of(folder, keys, Jdk.running());
    }

    /** Likewise with a given JDK. */
    public static Plan of(Path folder, String keys, Jdk jdk) throws IOException {
        return Plan.of(manifest(folder, keys), STOCK, jdk, Jdk.running());
    }

    /** Likewise for a platform for which the SDK has no natives. */
    public static Plan withoutNatives(Path folder, String keys) throws IOException {
        return Plan.of(manifest(folder, keys), new Stock(CLASS_PATH, List.of()), Jdk.running(), Jdk.running());
    }

    /** A folder with all that planning reads of a JDK. */
    public static Jdk jdk(Path folder, String system, String processor, int feature) throws IOException {
        Files.createFile(Files.createDirectories(folder.resolve("jmods")).resolve("java.base.jmod"));
        Files.writeString(
                folder.resolve("release"),
                "JAVA_VERSION=\"%s.0.1\"\r\nOS_NAME=\"%s\"\r\nOS_ARCH=\"%s\"\r\nMODULES=\"%s\"\r\n"
                        .formatted(
                                feature,
                                system,
                                processor,
                                String.join(" ", Jdk.running().modules())));
        return Jdk.at(folder);
    }

    private static Manifest manifest(Path folder, String keys) throws IOException {
        return Manifest.read(Files.writeString(
                folder.resolve("runtime.json"), "{ \"format\": 1, \"name\": \"arena\",\n" + keys + " }"));
    }
}
