package dev.detent.cli.link.image;

import dev.detent.cli.link.manifest.Platform;
import dev.detent.cli.link.plan.Jar;
import dev.detent.cli.link.plan.OutsidePlugin;
import dev.detent.cli.link.plan.Plan;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;

/** Links the modules, and lays the bindings' native libraries out as files, so that no start has to unpack them. */
final class Jlink {
    private static final String LIBRARY = ".*\\.(so|dll|dylib)";

    private Jlink() {}

    static void link(Plan plan, Staging staging) throws IOException {
        // Copies keep the users' paths, whatever is in them, off the module path.
        Path modules = Files.createDirectory(staging.work().resolve("modules"));
        for (Jar jar : plan.modules()) {
            Copies.jar(jar, modules.resolve(jar.name() + ".jar"));
        }
        Child.run("jlink", staging.work(), command(plan, staging.work().relativize(staging.image())));

        for (Jar jar : plan.natives()) {
            for (Map.Entry<String, byte[]> library :
                    jar.read(name -> name.matches(LIBRARY)).entrySet()) {
                String name = library.getKey().substring(library.getKey().lastIndexOf('/') + 1);
                Copies.write(staging.image().resolve("lib/natives").resolve(name), library.getValue());
            }
        }
    }

    private static List<String> command(Plan plan, Path output) {
        List<String> command = new ArrayList<>(List.of(
                plan.jlink().toString(),
                "-J-XX:TieredStopAtLevel=1",
                "-J-XX:+UseSerialGC",
                "-J-XX:-UsePerfData",
                "-J-Djava.io.tmpdir=.",
                "--module-path=" + (plan.runsHere() ? "" : plan.jdk().jmods() + File.pathSeparator) + "modules",
                "--add-modules=" + String.join(",", plan.roots()),
                "--output=" + output,
                "--compress=" + (plan.jdk().feature() >= 21 ? "zip-6" : "2"),
                "--no-header-files",
                "--no-man-pages",
                "--ignore-signing-information"));
        List<String> unwanted = new ArrayList<>();
        for (Jar jar : plan.natives()) {
            unwanted.add("regex:/" + jar.name() + "/" + LIBRARY + "(\\.sha1|\\.git)?");
        }
        for (Platform other : EnumSet.complementOf(EnumSet.of(plan.jdk().platform()))) {
            unwanted.add("glob:/*/" + OutsidePlugin.NATIVES + other + "/**");
        }
        command.add("--exclude-resources=" + String.join(",", unwanted));
        return command;
    }
}
