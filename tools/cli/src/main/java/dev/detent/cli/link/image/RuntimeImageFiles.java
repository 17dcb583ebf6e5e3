package dev.detent.cli.link.image;

import static java.util.Objects.requireNonNull;

import dev.detent.cli.link.plan.JarOrFolder;
import dev.detent.distribution.FileTrees;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes and copies files into an image. Dates and permissions are not copied, so that an image is reproducible. */
final class RuntimeImageFiles {
    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private RuntimeImageFiles() {}

    /** A text file that is packaged with this class, with Unix line ends whatever the checkout had. */
    static String readResource(String name) throws IOException {
        try (InputStream file = requireNonNull(RuntimeImageFiles.class.getResourceAsStream(name), name)) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        }
    }

    static void writeText(Path target, String text) throws IOException {
        FileTrees.writeFile(target, text.getBytes(StandardCharsets.UTF_8));
    }

    static void copyFile(Path source, Path target) throws IOException {
        if (Thread.currentThread().isInterrupted()) {
            throw new IOException(JdkProcess.STOPPED_MESSAGE);
        }
        Files.createDirectories(target.getParent());
        try (InputStream bytes = Files.newInputStream(source)) {
            Files.copy(bytes, target);
        } catch (IOException e) {
            throw new IOException(source + " cannot be copied into the image: " + e, e);
        }
    }

    /** Copies a jar, or packs a folder of classes into one. */
    static void copyJar(JarOrFolder jar, Path target) throws IOException {
        if (Files.isDirectory(jar.path())) {
            writeJar(jar.read(name -> true), target);
        } else {
            copyFile(jar.path(), target);
        }
    }

    static void writeJar(Map<String, byte[]> files, Path target) throws IOException {
        Files.createDirectories(target.getParent());
        try (OutputStream file = Files.newOutputStream(target);
                ZipOutputStream zip = new ZipOutputStream(file)) {
            for (Map.Entry<String, byte[]> part : files.entrySet()) {
                ZipEntry entry = new ZipEntry(part.getKey());
                entry.setTimeLocal(ENTRY_TIME);
                zip.putNextEntry(entry);
                zip.write(part.getValue());
            }
        }
    }
}
