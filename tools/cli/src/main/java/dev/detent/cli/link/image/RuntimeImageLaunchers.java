package dev.detent.cli.link.image;

import dev.detent.cli.link.plan.JarOrFolder;
import dev.detent.cli.link.plan.LinkPlan;
import dev.detent.cli.link.plan.OutsidePlugin;
import dev.detent.cli.link.plan.RuntimeManifest;
import dev.detent.plugin.Data;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Writes the files that start an image: the scripts, the JVM's options, and the properties that its main class reads.
 */
final class RuntimeImageLaunchers {
    /**
     * The scripts name no main module, so the JVM resolves the whole image, with the module graph that jlink stored.
     */
    static final String MAIN = LinkPlan.LAUNCHER + ".LinkedRuntimeMain";

    static final String PHYSX_FROM_FILE = "-Dphysxjni.loadFromResources=false";

    /** The modules that read a game's classes by reflection: for settings records, and for the digest. */
    private static final String REFLECTING = "dev.detent.scene,dev.detent.state";

    private static final String PHYSX = "de.fabmax.physxjni";

    /** The system property in which each binding looks for the folder of its libraries. */
    private static final Map<String, String> FOLDER_PROPERTIES =
            Map.of(PHYSX, "physxjni.nativeLibLocation", "org.lwjgl", "org.lwjgl.librarypath");

    private RuntimeImageLaunchers() {}

    static void write(LinkPlan plan, Path image) throws IOException {
        RuntimeManifest manifest = plan.manifest();
        writeScript(plan, image, "detent");
        if (manifest.scene().isPresent()) {
            writeScript(plan, image, manifest.name().asString());
        }
        StringBuilder options =
                new StringBuilder("# The options of this runtime's JVM. DETENT_JAVA_OPTS comes after.\n");
        ownOptions(plan).forEach(option -> options.append(option).append('\n'));
        options.append(ManifestJvmOptions.asFile(manifest.jvmOptions()));
        RuntimeImageFiles.writeText(image.resolve("conf/jvm.options"), options.toString());
        RuntimeImageFiles.writeText(image.resolve("lib/detent/image.properties"), imageProperties(plan));
    }

    /** The JVM options that the image always needs. The class data archive is made with the same ones. */
    static List<String> ownOptions(LinkPlan plan) {
        Set<String> callNatives = new TreeSet<>(Set.of("ALL-UNNAMED", "dev.detent.plugin.host"));
        plan.modules().stream()
                .map(JarOrFolder::name)
                .filter(name ->
                        name.matches("de\\.fabmax\\.physxjni|org\\.lwjgl(\\.\\w+)?") && !name.endsWith(".natives"))
                .forEach(callNatives::add);
        plan.moduleNames().stream()
                .filter("dev.detent.plugin.physics.jolt"::equals)
                .forEach(callNatives::add);
        plan.linkedOutside().stream()
                .filter(OutsidePlugin::resident)
                .flatMap(plugin -> plugin.jars().stream())
                .map(JarOrFolder::name)
                .filter(plan.moduleNames()::contains)
                .forEach(callNatives::add);

        List<String> options = new ArrayList<>();
        List<String> unreached = plan.notResolvedByDefault();
        if (!unreached.isEmpty()) {
            options.add("--add-modules=" + String.join(",", unreached));
        }
        options.addAll(openingOptions(plan));
        if (plan.jdk().feature() >= 22) {
            options.add("--enable-native-access=" + String.join(",", callNatives));
        }
        if (plan.jdk().feature() >= 23) {
            options.add("--sun-misc-unsafe-memory-access=allow");
        }
        if (plan.moduleNames().contains(PHYSX)) {
            options.add(PHYSX_FROM_FILE);
        }
        if (plan.jdk().platform().isMac() && plan.opensWindows()) {
            // macOS lets only a process's first thread use windows.
            options.add("-XstartOnFirstThread");
        }
        return options;
    }

    /** Opens the linked plugins' packages. The host opens a plugin's own layer, but cannot open the JVM's. */
    static List<String> openingOptions(LinkPlan plan) {
        return plan.outsidePackages().stream()
                .map(name -> "--add-opens=" + name + "=" + REFLECTING)
                .toList();
    }

    private static void writeScript(LinkPlan plan, Path image, String command) throws IOException {
        boolean windows = plan.jdk().platform().isWindows();
        String text = RuntimeImageFiles.readResource(windows ? "launcher.cmd" : "launcher.sh")
                .replace("{{command}}", command)
                .replace("{{main}}", MAIN)
                .replace("{{locale}}", plan.jdk().platform().isMac() ? "en_US.UTF-8" : "C.UTF-8");
        Path file = image.resolve("bin").resolve(windows ? command + ".cmd" : command);
        RuntimeImageFiles.writeText(file, windows ? text.replace("\n", "\r\n") : text);
        if (!windows && !file.toFile().setExecutable(true, false)) {
            throw new IOException("the file system does not let " + file + " be made executable");
        }
    }

    private static String imageProperties(LinkPlan plan) throws IOException {
        RuntimeManifest manifest = plan.manifest();
        Properties keys = new Properties();
        keys.setProperty("name", manifest.name().or("").asString());
        keys.setProperty("version", manifest.version().or("").asString());
        keys.setProperty("scene", plan.content().scene().orElse(""));
        keys.setProperty(
                "flags", manifest.runFlags().stream().map(Data::asString).collect(Collectors.joining("\n")));
        keys.setProperty(
                "natives",
                plan.moduleNames().stream()
                        .map(FOLDER_PROPERTIES::get)
                        .filter(Objects::nonNull)
                        .collect(Collectors.joining(" ")));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        keys.store(file, null);
        // Properties.store writes the date as a comment, which would make each image differ.
        return file.toString(StandardCharsets.ISO_8859_1)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .sorted()
                .collect(Collectors.joining("\n", "", "\n"));
    }
}
