package dev.detent.plugin.assets.ktx;

import java.io.File;
import java.lang.module.ResolvedModule;
import java.net.URI;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The command that starts {@link TranscoderMain} with this JVM's Java, and with the code that this plugin came from.
 */
final class TranscoderCommand {
    /** Standard output carries the replies, so the JVM must not write to it. A crash leaves no files behind. */
    private static final List<String> OPTIONS = List.of(
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-Xlog:disable",
            "-XX:+DisplayVMOutputToStderr",
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash",
            "-XX:-UsePerfData",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-Xmx32m",
            "--sun-misc-unsafe-memory-access=allow");

    /** These say where the native libraries are, or where they may be unpacked. */
    private static final List<String> INHERITED_PROPERTIES = List.of(
            "java.io.tmpdir",
            "org.lwjgl.librarypath",
            "org.lwjgl.system.SharedLibraryExtractDirectory",
            "org.lwjgl.system.SharedLibraryExtractPath");

    private TranscoderCommand() {}

    static ProcessBuilder builder() {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(OPTIONS);
        INHERITED_PROPERTIES.stream()
                .filter(name -> System.getProperty(name) != null)
                .forEach(name -> command.add("-D" + name + "=" + System.getProperty(name)));
        ProcessBuilder builder = new ProcessBuilder();
        builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        Module module = TranscoderMain.class.getModule();
        if (module.isNamed()) {
            String path = modulePath(module);
            if (!path.isEmpty()) {
                command.add("--module-path=" + path);
            }
            command.add("--enable-native-access=org.lwjgl,org.lwjgl.ktx");
            command.add("--module=" + module.getName() + "/" + TranscoderMain.class.getName());
        } else {
            // A class path can be too long for an argument.
            builder.environment().put("CLASSPATH", classPath());
            command.add("--enable-native-access=ALL-UNNAMED");
            command.add(TranscoderMain.class.getName());
        }
        return builder.command(command);
    }

    /** The jars of a module and of all that it needs. Modules that are linked into an image have none. */
    private static String modulePath(Module module) {
        List<ResolvedModule> needed = new ArrayList<>();
        needed.add(
                module.getLayer().configuration().findModule(module.getName()).orElseThrow());
        for (int i = 0; i < needed.size(); i++) {
            needed.get(i).reads().stream()
                    .filter(read -> !needed.contains(read))
                    .forEach(needed::add);
        }
        return files(needed.stream().flatMap(each -> each.reference().location().stream()));
    }

    private static String classPath() {
        String own = TranscoderMain.class.getClassLoader() instanceof URLClassLoader loader
                ? files(Stream.of(loader.getURLs())
                        .map(url -> URI.create(url.toString().replace(" ", "%20"))))
                : "";
        return (own.isEmpty() ? "" : own + File.pathSeparator) + System.getProperty("java.class.path");
    }

    private static String files(Stream<URI> locations) {
        return locations
                .filter(location -> "file".equals(location.getScheme()))
                .map(location -> Path.of(location).toString())
                .collect(Collectors.joining(File.pathSeparator));
    }
}
