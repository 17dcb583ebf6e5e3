package dev.detent.cli.link;

import dev.detent.cli.link.plan.InstalledJdk;
import dev.detent.cli.link.plan.LinkPlan;
import dev.detent.cli.link.plan.RuntimeManifest;
import dev.detent.cli.link.plan.StockModules;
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
    public static final StockModules STOCK = new StockModules(
            CLASS_PATH, CLASS_PATH.stream().filter(StockModules::isNatives).toList());

    private Plans() {}

    /** Of a manifest in a folder, with these keys besides its format and its name. */
    public static LinkPlan of(Path folder, String keys) throws IOException {
        return of(folder, keys, InstalledJdk.running());
    }

    /** Likewise with a given JDK. */
    public static LinkPlan of(Path folder, String keys, InstalledJdk jdk) throws IOException {
        return LinkPlan.of(manifest(folder, keys), STOCK, jdk, InstalledJdk.running());
    }

    /** Likewise for a platform for which the SDK has no natives. */
    public static LinkPlan withoutNatives(Path folder, String keys) throws IOException {
        return LinkPlan.of(
                manifest(folder, keys),
                new StockModules(CLASS_PATH, List.of()),
                InstalledJdk.running(),
                InstalledJdk.running());
    }

    /** A folder with all that planning reads of a JDK. */
    public static InstalledJdk jdk(Path folder, String system, String processor, int feature) throws IOException {
        Files.createFile(Files.createDirectories(folder.resolve("jmods")).resolve("java.base.jmod"));
        Files.writeString(
                folder.resolve("release"),
                "JAVA_VERSION=\"%s.0.1\"\r\nOS_NAME=\"%s\"\r\nOS_ARCH=\"%s\"\r\nMODULES=\"%s\"\r\n"
                        .formatted(
                                feature,
                                system,
                                processor,
                                String.join(" ", InstalledJdk.running().modules())));
        return InstalledJdk.at(folder);
    }

    private static RuntimeManifest manifest(Path folder, String keys) throws IOException {
        return RuntimeManifest.read(Files.writeString(
                folder.resolve("runtime.json"), "{ \"format\": 1, \"name\": \"arena\",\n" + keys + " }"));
    }
}
