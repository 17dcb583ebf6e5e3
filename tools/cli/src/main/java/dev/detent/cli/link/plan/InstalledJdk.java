package dev.detent.cli.link.plan;

import dev.detent.distribution.TargetPlatform;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.io.Reader;
import java.lang.module.ModuleFinder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * An installed JDK: the one that an image is made from, or the one that runs the link.
 *
 * @param version as in {@code 17.0.15}
 * @param modules the names of its modules
 */
public record InstalledJdk(Path home, String version, TargetPlatform platform, Set<String> modules) {
    private static final int OLDEST = 17;

    /** The JDK that runs this process. */
    public static InstalledJdk running() {
        Set<String> modules = ModuleFinder.ofSystem().findAll().stream()
                .map(module -> module.descriptor().name())
                .collect(Collectors.toSet());
        Path home = Path.of(System.getProperty("java.home"));
        TargetPlatform platform = platform(home, System.getProperty("os.name"), System.getProperty("os.arch"));
        return new InstalledJdk(home, System.getProperty("java.version"), platform, modules);
    }

    /** The JDK in a folder, as its {@code release} file describes it. */
    public static InstalledJdk at(Path folder) {
        Path bundled = folder.resolve("Contents/Home");
        Path home = (Files.isDirectory(bundled) ? bundled : folder).toAbsolutePath();
        Properties release = new Properties();
        try (Reader file = Files.newBufferedReader(home.resolve("release"), StandardCharsets.ISO_8859_1)) {
            release.load(file);
        } catch (IOException | IllegalArgumentException e) {
            throw new InputException(Location.of(folder), "this is no JDK: it has no readable file \"release\"", e);
        }
        UnaryOperator<String> value =
                key -> release.getProperty(key, "").replace("\"", "").strip();
        InstalledJdk jdk = new InstalledJdk(
                home,
                value.apply("JAVA_VERSION"),
                platform(folder, value.apply("OS_NAME"), value.apply("OS_ARCH")),
                Set.copyOf(Arrays.asList(value.apply("MODULES").split(" +", -1))));
        if (!jdk.version.matches("\\d{2,3}(\\D.*)?") || jdk.feature() < OLDEST) {
            throw new InputException(
                    Location.of(folder),
                    "this JDK has version " + Data.of(jdk.version) + "; Detent needs " + OLDEST + " or later");
        }
        return jdk;
    }

    /** The first number of its version. */
    public int feature() {
        return Integer.parseInt(version.replaceFirst("\\D.*", ""));
    }

    /** Where it keeps the modules that another platform's jlink can read. */
    public Path jmods() {
        return home.resolve("jmods");
    }

    /** The executable of a command such as {@code java}. */
    public Path command(String name) {
        return home.resolve("bin").resolve(platform.isWindows() ? name + ".exe" : name);
    }

    /** The shared library of its JVM. */
    public Path jvmLibrary() {
        return home.resolve(
                platform.isWindows()
                        ? "bin/server/jvm.dll"
                        : "lib/server/libjvm" + (platform.isMac() ? ".dylib" : ".so"));
    }

    /** The jlink that links this JDK: its own if that runs on the host, and otherwise the host's. */
    Path jlinkOn(InstalledJdk host) {
        if (platform != host.platform) {
            if (feature() != host.feature()) {
                throw new InputException(
                        Location.of(home),
                        "this is JDK " + feature() + " for " + platform + ", and jlink links only its own version, "
                                + host.feature() + "; set JAVA_HOME to a JDK " + feature() + " for this machine");
            }
            if (!Files.isRegularFile(jmods().resolve("java.base.jmod"))) {
                throw new InputException(
                        Location.of(home),
                        "linking for another platform needs this JDK's folder \"jmods\"; some vendors offer it as a"
                                + " download of its own, to unpack there");
            }
        }
        InstalledJdk linking = platform == host.platform ? this : host;
        Path jlink = linking.command("jlink");
        if (!Files.isRegularFile(jlink)) {
            throw new InputException(Location.of(linking.home), "this Java has no jlink; set JAVA_HOME to a full JDK");
        }
        return jlink;
    }

    private static TargetPlatform platform(Path jdk, String system, String processor) {
        String id = system.toLowerCase(Locale.ROOT)
                        .replaceFirst("^(mac|darwin).*", "macos")
                        .replaceFirst(" .*", "") + "-"
                + processor.replaceFirst("^(amd64|x86_64)$", "x64").replaceFirst("^aarch64$", "arm64");
        return TargetPlatform.withId(id)
                .orElseThrow(() -> new InputException(
                        Location.of(jdk),
                        "this JDK is for " + Data.of(id) + "; images can be for "
                                + String.join(", ", TargetPlatform.ids())));
    }
}
