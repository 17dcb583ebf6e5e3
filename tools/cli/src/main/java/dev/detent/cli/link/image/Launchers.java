package dev.detent.cli.link.image;

import dev.detent.cli.link.manifest.Manifest;
import dev.detent.cli.link.plan.Jar;
import dev.detent.cli.link.plan.OutsidePlugin;
import dev.detent.cli.link.plan.Plan;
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
import java.util.stream.Stream;

/**
 * Writes the files that start an image: the scripts, the JVM's options, and the properties that its main class reads.
 */
final class Launchers {
    /**
     * The scripts name no main module, so the JVM resolves the whole image, with the module graph that jlink stored.
     */
    static final String MAIN = Plan.LAUNCHER + ".ImageMain";

    static final String PHYSX_FROM_FILE = "-Dphysxjni.loadFromResources=false";

    private static final String PHYSX = "de.fabmax.physxjni";

    /** The system property in which each binding looks for the folder of its libraries. */
    private static final Map<String, String> FOLDER_PROPERTIES =
            Map.of(PHYSX, "physxjni.nativeLibLocation", "org.lwjgl", "org.lwjgl.librarypath");

    private Launchers() {}

    static void write(Plan plan, Path image) throws IOException {
        Manifest manifest = plan.manifest();
        script(plan, image, "detent");
        if (manifest.scene().isPresent()) {
            script(plan, image, manifest.name().asString());
        }
        StringBuilder options =
                new StringBuilder("# The options of this runtime's JVM. DETENT_JAVA_OPTS comes after.\n");
        ownOptions(plan).forEach(option -> options.append(option).append('\n'));
        options.append(JvmOptions.asFile(manifest.jvmOptions()));
        Copies.text(image.resolve("conf/jvm.options"), options.toString());
        Copies.text(image.resolve("lib/detent/image.properties"), description(plan));
    }

    /** The JVM options that the image always needs. The class data archive is made with the same ones. */
    static List<String> ownOptions(Plan plan) {
        Set<String> callNatives = new TreeSet<>(Set.of("ALL-UNNAMED", "dev.detent.plugin.host"));
        plan.modules().stream()
                .map(Jar::name)
                .filter(name ->
                        name.matches("de\\.fabmax\\.physxjni|org\\.lwjgl(\\.\\w+)?") && !name.endsWith(".natives"))
                .forEach(callNatives::add);
        plan.linkedOutside().stream()
                .filter(OutsidePlugin::resident)
                .flatMap(plugin -> plugin.jars().stream())
                .map(Jar::name)
                .filter(plan.roots()::contains)
                .forEach(callNatives::add);

        List<String> options = new ArrayList<>();
        List<String> unreached = plan.notResolvedByDefault();
        if (!unreached.isEmpty()) {
            options.add("--add-modules=" + String.join(",", unreached));
        }
        if (plan.jdk().feature() >= 22) {
            options.add("--enable-native-access=" + String.join(",", callNatives));
        }
        if (plan.jdk().feature() >= 23) {
            options.add("--sun-misc-unsafe-memory-access=allow");
        }
        if (plan.roots().contains(PHYSX)) {
            options.add(PHYSX_FROM_FILE);
        }
        if (plan.jdk().platform().isMac() && plan.opensWindows()) {
            // macOS lets only a process's first thread use windows.
            options.add("-XstartOnFirstThread");
        }
        return options;
    }

    private static void script(Plan plan, Path image, String command) throws IOException {
        boolean windows = plan.jdk().platform().isWindows();
        String text = Copies.resource(windows ? "launcher.cmd" : "launcher.sh")
                .replace("{{command}}", command)
                .replace("{{main}}", MAIN)
                .replace("{{locale}}", plan.jdk().platform().isMac() ? "en_US.UTF-8" : "C.UTF-8");
        Path file = image.resolve("bin").resolve(windows ? command + ".cmd" : command);
        Copies.text(file, windows ? text.replace("\n", "\r\n") : text);
        if (!windows && !file.toFile().setExecutable(true, false)) {
            throw new IOException("the file system does not let " + file + " be made executable");
        }
    }

    /** In the order in which a start needs them. */
    private static List<String> slowClasses(Plan plan) {
        List<String> classes = new ArrayList<>();
        Stream.of("Vector2f", "Vector3f", "Quaternionf", "Matrix4f", "Vector4f", "Math")
                .forEach(name -> classes.add("org.joml." + name));
        if (plan.plugins().contains("physics.physx")) {
            classes.addAll(List.of("dev.detent.plugin.physics.physx.PhysxNatives", "org.joml.Vector3d"));
        }
        return classes;
    }

    private static String description(Plan plan) throws IOException {
        Manifest manifest = plan.manifest();
        Properties keys = new Properties();
        keys.setProperty("name", manifest.name().or("").asString());
        keys.setProperty("version", manifest.version().or("").asString());
        keys.setProperty("scene", plan.content().scene().orElse(""));
        keys.setProperty(
                "flags", manifest.runFlags().stream().map(Data::asString).collect(Collectors.joining("\n")));
        keys.setProperty(
                "natives",
                plan.roots().stream()
                        .map(FOLDER_PROPERTIES::get)
                        .filter(Objects::nonNull)
                        .collect(Collectors.joining(" ")));
        keys.setProperty("warm", String.join(" ", slowClasses(plan)));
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
