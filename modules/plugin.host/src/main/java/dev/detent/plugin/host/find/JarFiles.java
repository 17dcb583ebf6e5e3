package dev.detent.plugin.host.find;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.jar.JarFile;
import java.util.zip.ZipException;

/** What all readers of jars have in common. */
public final class JarFiles {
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

    /** The name that a file would have in a jar of its folder. */
    public static String entryName(Path folder, Path file) {
        return folder.relativize(file).toString().replace(File.separatorChar, '/');
    }
}
