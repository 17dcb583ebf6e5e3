package dev.detent.plugin;

import dev.detent.tick.api.loader.ContextLoader;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Unpacks the native libraries that a plugin's jar holds under {@code META-INF/detent/natives/PLATFORM/}. A JNI library
 * binds to the class loader of whoever loads it, so the plugin makes that call itself, once, in a static initialiser:
 * {@code System.load(BundledLibrary.unpack(Wind.class, "wind").toString())}. Safe on any thread.
 */
public final class BundledLibrary {
    private BundledLibrary() {}

    /** This machine's platform, such as {@code linux-x64}, {@code windows-x64} or {@code macos-arm64}. */
    public static String platform() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String processor = System.getProperty("os.arch");
        return (system.startsWith("mac") ? "macos" : system.replaceFirst(" .*", ""))
                + switch (processor) {
                    case "amd64", "x86_64" -> "-x64";
                    case "aarch64" -> "-arm64";
                    default -> "-" + processor;
                };
    }

    /**
     * Whether the plugin has a build of a library for this platform. It unpacks nothing, so a backend can ask in {@link
     * Backend#whyUnavailable}. The parameters are those of {@link #unpack}.
     */
    public static boolean exists(Class<?> owner, String name) {
        return find(owner, name) != null;
    }

    /**
     * Returns this platform's build of a library as a file. A linked runtime has that file already. Otherwise it is a
     * new temporary file, which is deleted when the JVM ends.
     *
     * @param owner a class of the plugin
     * @param name the library's name without prefix or extension, as {@link System#loadLibrary} takes it
     * @throws UnsatisfiedLinkError if the plugin has no build for this platform, or it cannot be copied
     */
    public static Path unpack(Class<?> owner, String name) {
        URL source = find(owner, name);
        if (source == null) {
            throw new UnsatisfiedLinkError("there is no build of library \"" + name + "\" for " + platform()
                    + "; its place is " + resourceOf(name));
        }
        return inLinkedRuntime(owner, name, source).orElseGet(() -> copyToTemporaryFile(name, source));
    }

    private static String resourceOf(String name) {
        return "META-INF/detent/natives/" + platform() + "/" + System.mapLibraryName(name);
    }

    private static @Nullable URL find(Class<?> owner, String name) {
        // A module looks only in itself, while its loader also sees the jars beside it.
        URL source = owner.getResource("/" + resourceOf(name));
        return source == null && owner.getClassLoader() != null
                ? owner.getClassLoader().getResource(resourceOf(name))
                : source;
    }

    /** {@code detent link} makes a folder of libraries for each module, and for each plugin that it carries as jars. */
    private static Optional<Path> inLinkedRuntime(Class<?> owner, String name, URL source) {
        Path natives = Path.of(System.getProperty("java.home"), "lib", "natives");
        String file = System.mapLibraryName(name);
        if (source.getProtocol().equals("jrt")) {
            // The address is jrt:/MODULE/PATH. An image from plain jlink has no such folder, and keeps the bytes.
            Path folder = natives.resolve("modules").resolve(source.getPath().split("/", -1)[1]);
            return Files.isDirectory(folder) ? Optional.of(folder.resolve(file)) : Optional.empty();
        }
        // A plugin's class loader is named after the plugin's id.
        return Optional.ofNullable(owner.getClassLoader())
                .filter(ContextLoader.OfPlugin.class::isInstance)
                .map(loader ->
                        natives.resolve("plugins").resolve(loader.getName()).resolve(file))
                .filter(Files::isRegularFile);
    }

    private static Path copyToTemporaryFile(String name, URL source) {
        try (InputStream bytes = source.openStream()) {
            Path folder = Files.createTempDirectory("detent-natives").toAbsolutePath();
            folder.toFile().deleteOnExit();
            Path copy = folder.resolve(System.mapLibraryName(name));
            copy.toFile().deleteOnExit();
            Files.copy(bytes, copy);
            return copy;
        } catch (IOException e) {
            UnsatisfiedLinkError error = new UnsatisfiedLinkError(
                    "library \"" + name + "\" cannot be unpacked into the folder that java.io.tmpdir names: " + e);
            error.initCause(e);
            throw error;
        }
    }
}
