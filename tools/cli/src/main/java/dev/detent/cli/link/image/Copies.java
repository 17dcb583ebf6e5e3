package dev.detent.cli.link.image;

import static java.util.Objects.requireNonNull;

import dev.detent.cli.link.plan.Jar;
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
final class Copies {
    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private Copies() {}

    /** A text file that is packaged with this class, with Unix line ends whatever the checkout had. */
    static String resource(String name) throws IOException {
        try (InputStream file = requireNonNull(Copies.class.getResourceAsStream(name), name)) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        }
    }

    static void text(Path target, String text) throws IOException {
        FileTrees.writeFile(target, text.getBytes(StandardCharsets.UTF_8));
    }

    static void file(Path source, Path target) throws IOException {
        if (Thread.currentThread().isInterrupted()) {
            throw new IOException(Child.STOPPED);
        }
        Files.createDirectories(target.getParent());
        try (InputStream bytes = Files.newInputStream(source)) {
            Files.copy(bytes, target);
        } catch (IOException e) {
            throw new IOException(source + " cannot be copied into the image: " + e, e);
        }
    }

    /** Copies a jar, or packs a folder of classes into one. */
    static void jar(Jar jar, Path target) throws IOException {
        if (Files.isDirectory(jar.path())) {
            pack(jar.read(name -> true), target);
        } else {
            file(jar.path(), target);
        }
    }

    static void pack(Map<String, byte[]> files, Path target) throws IOException {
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
