package dev.detent.plugin.host.find;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.jar.JarFile;
import java.util.zip.ZipException;

/** Opens plugins' jars and checks their class files, with errors that name the file and the remedy. */
public final class JarFiles {
    private static final int CLASS_MAGIC = 0xCAFEBABE;
    private static final int CLASS_HEADER_BYTES = 8;
    private static final int CLASS_VERSION_OF_JAVA_0 = 44;

    private JarFiles() {}

    /**
     * Opens a jar as this version of Java sees it.
     *
     * @param original the file to name in errors
     * @param mode a mode of {@link java.util.zip.ZipFile}
     */
    public static JarFile open(Path file, Path original, int mode) throws IOException {
        try {
            return new JarFile(file.toFile(), false, mode, JarFile.runtimeVersion());
        } catch (ZipException | EOFException e) {
            throw new InputException(
                    Location.of(original), "this is no jar, or a damaged or unfinished one: " + e.getMessage(), e);
        }
    }

    /** Refuses a class file whose header shows that this JVM could not load it. */
    public static void requireLoadable(Path jar, String entry, byte[] bytes) {
        ByteBuffer header = ByteBuffer.wrap(bytes);
        if (bytes.length < CLASS_HEADER_BYTES || header.getInt(0) != CLASS_MAGIC) {
            throw new InputException(Location.of(jar), entry + " is no class file, or a damaged one");
        }
        int needed = header.getChar(6) - CLASS_VERSION_OF_JAVA_0;
        int running = Runtime.version().feature();
        if (needed > running) {
            throw new InputException(
                    Location.of(jar),
                    entry + " is compiled for Java " + needed + ", but this is Java " + running
                            + "; use a newer Java, or compile it with --release " + running);
        }
    }

    /** The name that a file would have in a jar of its folder. */
    public static String entryName(Path folder, Path file) {
        return folder.relativize(file).toString().replace(File.separatorChar, '/');
    }
}
