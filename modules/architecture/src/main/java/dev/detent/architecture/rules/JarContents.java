package dev.detent.architecture.rules;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.InvalidModuleDescriptorException;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The module descriptor, class names and service files of a jar or a folder of classes. It keeps no file open.
 *
 * @param services the lines of each file in {@code META-INF/services}, by its name
 */
public record JarContents(
        Path path, Optional<ModuleDescriptor> module, Set<String> classNames, Map<String, Set<String>> services) {
    private static final int MAX_FILE_BYTES = 16 << 20;
    private static final long MAX_CLASS_BYTES = 256 << 20;

    /** Reads the declarations, or throws an {@link UncheckedIOException} that names the path and the cause. */
    public static JarContents read(Path path) {
        return open(path, root -> new JarContents(path, module(root), classNames(root), services(root)));
    }

    /** Whether a package is exported to all, or by name to a module. Without a descriptor, every package is. */
    public boolean exports(String packageName, String toModule) {
        return module.map(descriptor -> descriptor.exports().stream()
                        .filter(export -> export.source().equals(packageName))
                        .anyMatch(export ->
                                !export.isQualified() || export.targets().contains(toModule)))
                .orElse(true);
    }

    /** Imports a copy of its classes: ArchUnit would keep a jar open, and go on reading it after a rebuild. */
    public JavaClasses importClasses() {
        return open(path, root -> {
            if (classNames.isEmpty()) {
                throw new IOException("it has no classes to check");
            }
            Path scratch = Files.createTempDirectory("detent-check");
            List<Path> copies = new ArrayList<>();
            try {
                long total = 0;
                for (String name : classNames) {
                    byte[] bytes = bytes(root.resolve(fileOf(name)));
                    total += bytes.length;
                    if (total > MAX_CLASS_BYTES) {
                        throw new IOException("its classes are over " + (MAX_CLASS_BYTES >> 20) + " MiB in all");
                    }
                    copies.add(Files.write(scratch.resolve(copies.size() + ".class"), bytes));
                }
                return requireComplete(new ClassFileImporter().importPath(scratch));
            } finally {
                for (Path copy : copies) {
                    Files.delete(copy);
                }
                Files.delete(scratch);
            }
        });
    }

    byte[] classFile(String className) {
        return open(path, root -> bytes(root.resolve(fileOf(className))));
    }

    private static String fileOf(String className) {
        return className.replace('.', '/') + ".class";
    }

    /** Throws if a class was not imported. ArchUnit skips a file that it cannot parse, which would pass every rule. */
    private JavaClasses requireComplete(JavaClasses imported) throws IOException {
        for (String name : classNames) {
            if (!imported.contain(name)) {
                throw new IOException(
                        fileOf(name) + " is damaged, is made for too new a Java, or is not in its package's folder");
            }
        }
        return imported;
    }

    private static <T> T open(Path path, RootReader<T> reader) {
        try {
            if (Files.isDirectory(path)) {
                return reader.read(path.toRealPath());
            }
            if (!Files.exists(path)) {
                throw new IOException("there is no such jar or folder");
            }
            try (FileSystem jar = jar(path)) {
                return reader.read(jar.getPath("/"));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(path + ": " + e.getMessage(), e);
        }
    }

    private static FileSystem jar(Path path) throws IOException {
        try {
            return FileSystems.newFileSystem(path, Map.of("releaseVersion", "runtime"));
        } catch (IOException | ProviderNotFoundException e) {
            throw new IOException(Files.isReadable(path) ? "this is no jar, or a damaged one" : "it cannot be read", e);
        }
    }

    private static Optional<ModuleDescriptor> module(Path root) throws IOException {
        Path file = root.resolve("module-info.class");
        try {
            return Files.exists(file)
                    ? Optional.of(ModuleDescriptor.read(ByteBuffer.wrap(bytes(file))))
                    : Optional.empty();
        } catch (InvalidModuleDescriptorException e) {
            throw new IOException(
                    "module-info.class is damaged, or is made for a Java newer than "
                            + Runtime.version().feature() + ": " + e.getMessage(),
                    e);
        }
    }

    /** Skips paths with another dot in them, since no class name leads to such a file. */
    private static Set<String> classNames(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.map(file -> root.relativize(file).toString().replace('\\', '/'))
                    .filter(name -> name.matches("(?!META-INF/|module-info\\.)[^.]+\\.class"))
                    .map(name -> name.substring(0, name.lastIndexOf('.')).replace('/', '.'))
                    .collect(Collectors.toCollection(TreeSet::new));
        }
    }

    private static Map<String, Set<String>> services(Path root) throws IOException {
        Map<String, Set<String>> services = new TreeMap<>();
        Path folder = root.resolve("META-INF/services");
        if (Files.isDirectory(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    String name = String.valueOf(file.getFileName());
                    if (!name.startsWith(".")) {
                        services.put(name, lines(file));
                    }
                }
            }
        }
        return services;
    }

    /** As {@code ServiceLoader} reads them, so a byte order mark stays part of the first name. */
    private static Set<String> lines(Path file) throws IOException {
        return new String(bytes(file), StandardCharsets.UTF_8)
                .lines()
                .map(line -> line.replaceFirst("#.*", "").trim())
                .filter(line -> !line.isEmpty())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static byte[] bytes(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_FILE_BYTES + 1);
            if (bytes.length > MAX_FILE_BYTES) {
                throw new IOException(file.getFileName() + " is over " + (MAX_FILE_BYTES >> 20) + " MiB");
            }
            return bytes;
        }
    }

    private interface RootReader<T> {
        T read(Path root) throws IOException;
    }
}
