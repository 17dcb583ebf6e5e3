package dev.detent.plugin;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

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
     * Copies this platform's build of a library to a new temporary file, which is deleted when the JVM ends.
     *
     * @param owner a class of the plugin
     * @param name the library's name without prefix or extension, as {@link System#loadLibrary} takes it
     * @throws UnsatisfiedLinkError if the plugin has no build for this platform, or it cannot be copied
     */
    public static Path unpack(Class<?> owner, String name) {
        String file = System.mapLibraryName(name);
        String resource = "META-INF/detent/natives/" + platform() + "/" + file;
        // A module looks only in itself, while its loader also sees the jars beside it.
        URL source = owner.getResource("/" + resource);
        if (source == null && owner.getClassLoader() != null) {
            source = owner.getClassLoader().getResource(resource);
        }
        if (source == null) {
            throw new UnsatisfiedLinkError(
                    "there is no build of library \"" + name + "\" for " + platform() + "; its place is " + resource);
        }
        try (InputStream bytes = source.openStream()) {
            Path folder = Files.createTempDirectory("detent-natives").toAbsolutePath();
            folder.toFile().deleteOnExit();
            Path copy = folder.resolve(file);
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
