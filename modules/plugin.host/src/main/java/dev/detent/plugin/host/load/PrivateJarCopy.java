package dev.detent.plugin.host.load;

import dev.detent.plugin.host.find.FileChangeStamp;
import dev.detent.plugin.host.find.JarFiles;
import java.io.BufferedOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLDecoder;
import java.net.URLStreamHandler;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A private copy of a plugin's jar or folder of classes. Classes load lazily, so a running plugin needs the bytes that
 * it started with, whatever a build does to the original. The copy is a temporary file that is deleted when it is
 * closed or the process dies. Safe on any thread.
 */
final class PrivateJarCopy implements AutoCloseable {
    private static final int MAX_CLASS_BYTES = 64 << 20;

    private final Path original;
    private final JarFile jar;
    private final URLStreamHandler resources = new ResourceUrlHandler();

    PrivateJarCopy(Path original) throws IOException {
        this.original = original;
        Path copy;
        try {
            copy = Files.createTempFile("detent-plugin", ".jar");
        } catch (IOException e) {
            if (Files.isDirectory(original)) {
                throw new IOException("the folder that java.io.tmpdir names cannot take a copy of it: " + e, e);
            }
            // A container may have no writable folder. Then nothing replaces its jars either, so the original is safe.
            jar = JarFiles.open(original, original, ZipFile.OPEN_READ);
            return;
        }
        try {
            write(original, copy);
            jar = JarFiles.open(copy, original, ZipFile.OPEN_READ | ZipFile.OPEN_DELETE);
        } catch (IOException | RuntimeException e) {
            Files.deleteIfExists(copy);
            throw e;
        }
    }

    Path original() {
        return original;
    }

    /** The entry names of its classes. */
    List<String> classes() {
        return jar.versionedStream()
                .map(JarEntry::getName)
                .filter(name -> name.endsWith(".class") && !name.startsWith("META-INF/"))
                .filter(name -> !name.startsWith("._") && !name.contains("/._"))
                .toList();
    }

    /** False for every name once the copy is closed. */
    boolean has(String name) {
        return entry(name) != null;
    }

    /** The bytes of a class, which match their checksum. */
    byte[] readClass(String name) throws IOException {
        JarEntry entry = entry(name);
        try (InputStream file = open(name)) {
            byte[] bytes = file.readNBytes(MAX_CLASS_BYTES);
            CRC32 checksum = new CRC32();
            checksum.update(bytes);
            if (entry == null || checksum.getValue() != entry.getCrc()) {
                throw new IOException("its checksum is wrong");
            }
            return bytes;
        } catch (IOException e) {
            throw new IOException(name + " in " + original + " is damaged: " + e.getMessage(), e);
        }
    }

    /** A number that is the same for the same contents. */
    long fingerprint() {
        return jar.stream()
                .mapToLong(entry -> entry.getName().hashCode() * (1 + entry.getCrc()))
                .sum();
    }

    URL url(String name) {
        try {
            String path = new URI(null, null, "/" + original.getFileName() + "!/" + name, null).getRawPath();
            return new URL("detent-plugin", "", -1, path, resources);
        } catch (MalformedURLException | URISyntaxException e) {
            throw new IllegalArgumentException(name, e);
        }
    }

    /** A main attribute of its manifest; null if there is none. */
    @Nullable
    String attribute(Attributes.Name name) throws IOException {
        Manifest manifest = jar.getManifest();
        return manifest == null ? null : manifest.getMainAttributes().getValue(name);
    }

    @Override
    public void close() {
        try {
            jar.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private @Nullable JarEntry entry(String name) {
        try {
            return jar.getJarEntry(name);
        } catch (IllegalStateException closed) {
            return null;
        }
    }

    private InputStream open(String name) throws IOException {
        JarEntry entry = entry(name);
        if (entry == null) {
            throw new FileNotFoundException(name + " is not in " + original + ", or its plugin has been unloaded");
        }
        return jar.getInputStream(entry);
    }

    private static void write(Path original, Path copy) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(copy))) {
            if (!Files.isDirectory(original)) {
                Files.copy(original, out);
                return;
            }
            try (ZipOutputStream zip = new ZipOutputStream(out)) {
                zip.setLevel(Deflater.NO_COMPRESSION);
                for (Path file : FileChangeStamp.filesAt(original)) {
                    zip.putNextEntry(new ZipEntry(JarFiles.entryName(original, file)));
                    Files.copy(file, zip);
                }
            }
        }
    }

    /** Opens the copy's resources. The JDK's {@code jar:} handler would keep the jar open for the life of the JVM. */
    private final class ResourceUrlHandler extends URLStreamHandler {
        @Override
        protected URLConnection openConnection(URL resource) {
            String address = URLDecoder.decode(resource.getPath().replace("+", "%2B"), StandardCharsets.UTF_8);
            return new URLConnection(resource) {
                @Override
                public void connect() {}

                @Override
                public InputStream getInputStream() throws IOException {
                    return open(address.substring(address.indexOf("!/") + 2));
                }
            };
        }
    }
}
