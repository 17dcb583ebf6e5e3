package dev.detent.cli.link.image;

import dev.detent.cli.link.plan.JarOrFolder;
import dev.detent.cli.link.plan.LinkPlan;
import dev.detent.cli.link.plan.OutsidePlugin;
import dev.detent.distribution.FileTrees;
import dev.detent.distribution.TargetPlatform;
import dev.detent.plugin.BundledLibrary;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Runs jlink on a plan's modules. The native libraries of PhysX, LWJGL and linked plugins become plain files in {@code
 * lib/natives}, where they can be signed and need no unpacking.
 */
final class JlinkRunner {
    private static final String LIBRARY = ".*\\.(so|dll|dylib)";
    private static final String MOVED = "Moved to lib/natives.\n";

    private JlinkRunner() {}

    static void link(LinkPlan plan, ImageStagingFolder staging) throws IOException {
        // The jars are copied, since a user's path may hold characters that a module path cannot.
        Path modules = Files.createDirectory(staging.work().resolve("modules"));
        Map<String, byte[]> libraries = new TreeMap<>();
        for (JarOrFolder jar : plan.modules()) {
            Path copy = modules.resolve(jar.name() + ".jar");
            if (plan.natives().contains(jar)) {
                FileTrees.writeZip(copy, takeLibrariesOut(jar, libraries));
            } else if (jar.names().stream().anyMatch(name -> name.startsWith(OutsidePlugin.NATIVES))) {
                FileTrees.writeZip(copy, takeBundledLibrariesOut(jar, plan.jdk().platform(), libraries));
            } else {
                RuntimeImageFiles.copyJar(jar, copy);
            }
        }
        JdkProcess.run("jlink", staging.work(), command(plan, staging.work().relativize(staging.image())));
        FileTrees.write(staging.image().resolve("lib/natives"), libraries);
    }

    /**
     * Moves a jar's native libraries into a map, and returns its other files, without the libraries' checksums. A text
     * file takes each library's place, because a module's package cannot be empty.
     */
    private static Map<String, byte[]> takeLibrariesOut(JarOrFolder jar, Map<String, byte[]> libraries) {
        Map<String, byte[]> rest = new TreeMap<>();
        jar.read(name -> !name.matches(LIBRARY + "\\.\\w+")).forEach((name, bytes) -> {
            if (name.matches(LIBRARY)) {
                libraries.put(name.substring(name.lastIndexOf('/') + 1), bytes);
                rest.put(name + ".txt", MOVED.getBytes(StandardCharsets.UTF_8));
            } else {
                rest.put(name, bytes);
            }
        });
        return rest;
    }

    /**
     * Likewise for a plugin's libraries. The text keeps each library's name, which tells {@link BundledLibrary} the
     * module that has it.
     */
    private static Map<String, byte[]> takeBundledLibrariesOut(
            JarOrFolder jar, TargetPlatform platform, Map<String, byte[]> libraries) {
        Map<String, byte[]> rest = new TreeMap<>(jar.read(name -> true));
        OutsidePlugin.nativeLibraries(jar, platform).forEach((file, bytes) -> {
            libraries.put("modules/" + jar.name() + "/" + file, bytes);
            rest.put(OutsidePlugin.NATIVES + platform + "/" + file, MOVED.getBytes(StandardCharsets.UTF_8));
        });
        return rest;
    }

    private static List<String> command(LinkPlan plan, Path output) {
        List<String> command = new ArrayList<>(List.of(
                plan.jlink().toString(),
                "-J-XX:TieredStopAtLevel=1",
                "-J-XX:+UseSerialGC",
                "-J-XX:-UsePerfData",
                "-J-Djava.io.tmpdir=.",
                "--module-path=" + (plan.runsHere() ? "" : plan.jdk().jmods() + File.pathSeparator) + "modules",
                "--add-modules=" + String.join(",", plan.moduleNames()),
                "--output=" + output,
                "--compress=" + (plan.jdk().feature() >= 21 ? "zip-9" : "2"),
                "--no-header-files",
                "--no-man-pages",
                "--ignore-signing-information"));
        List<String> unwanted = new ArrayList<>();
        for (TargetPlatform other : EnumSet.complementOf(EnumSet.of(plan.jdk().platform()))) {
            unwanted.add("glob:/*/" + OutsidePlugin.NATIVES + other + "/**");
        }
        command.add("--exclude-resources=" + String.join(",", unwanted));
        return command;
    }
}
