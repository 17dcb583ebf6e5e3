package dev.detent.cli.link.image;

import static java.util.Objects.requireNonNull;

import dev.detent.cli.link.plan.JarOrFolder;
import dev.detent.distribution.FileTrees;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes and copies files into an image. Dates and permissions are not copied, so that an image is reproducible. */
final class RuntimeImageFiles {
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
            FileTrees.writeZip(target, jar.read(name -> true));
        } else {
            copyFile(jar.path(), target);
        }
    }
}
