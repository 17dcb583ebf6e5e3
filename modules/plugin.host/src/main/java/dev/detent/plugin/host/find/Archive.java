package dev.detent.plugin.host.find;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.InvalidModuleDescriptorException;
import java.lang.module.ModuleDescriptor;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Reads a jar, or a folder that is laid out like one. */
final class Archive implements AutoCloseable {
    private static final String SERVICES = "META-INF/services/";
    private static final int MAX_SERVICE_FILE_BYTES = 64 * 1024;

    private final Path path;
    private final @Nullable JarFile jar;

    Archive(Path path) throws IOException {
        this.path = path;
        try {
            jar = Files.isDirectory(path)
                    ? null
                    : new JarFile(path.toFile(), false, ZipFile.OPEN_READ, JarFile.runtimeVersion());
        } catch (ZipException e) {
            throw new InputException(Location.of(path), "this is no jar, or a damaged one: " + e.getMessage(), e);
        }
    }

    /** Whether a service is one of the SDK's, which makes its provider a plugin. */
    static boolean isOurs(String service) {
        return service.startsWith("dev.detent.");
    }

    /** The descriptor that a module has if it brings none, or empty if it provides nothing of ours. */
    static Optional<Descriptor> assumedFor(ModuleDescriptor module) {
        return module.provides().stream().anyMatch(provides -> isOurs(provides.service()))
                ? Optional.of(Descriptor.assumed(module.name(), module.rawVersion()))
                : Optional.empty();
    }

    /** Its descriptor, written or assumed; empty if it is no plugin. */
    Optional<Descriptor> descriptor() throws IOException {
        Optional<Descriptor> assumed = module().flatMap(Archive::assumedFor);
        if (assumed.isEmpty()) {
            assumed = firstProvider().map(name -> Descriptor.assumed(packageOf(name), Optional.empty()));
        }
        try (InputStream file = open(Descriptor.RESOURCE)) {
            if (file == null) {
                return assumed;
            }
            Descriptor defaults = assumed.orElse(Descriptor.assumed("", Optional.empty()));
            return Optional.of(defaults.overriddenBy(file, path.toString()));
        }
    }

    Optional<ModuleDescriptor> module() throws IOException {
        try (InputStream file = open("module-info.class")) {
            return file == null ? Optional.empty() : Optional.of(ModuleDescriptor.read(file));
        } catch (InvalidModuleDescriptorException e) {
            throw new InputException(
                    Location.of(path),
                    "its module-info.class is damaged, or made for a Java newer than "
                            + Runtime.version().feature() + ": " + e.getMessage(),
                    e);
        }
    }

    /** The package of a class, which stands in for a missing id. */
    static String packageOf(String className) {
        return className.contains(".") ? className.substring(0, className.lastIndexOf('.')) : className;
    }

    @Override
    public void close() throws IOException {
        if (jar != null) {
            jar.close();
        }
    }

    private Optional<String> firstProvider() throws IOException {
        for (String service : services()) {
            try (InputStream file = open(SERVICES + service)) {
                byte[] bytes = file == null ? new byte[0] : file.readNBytes(MAX_SERVICE_FILE_BYTES);
                Optional<String> first = new String(bytes, StandardCharsets.UTF_8)
                        .lines()
                        .map(line -> line.replaceFirst("#.*", "").strip())
                        .filter(line -> !line.isEmpty())
                        .findFirst();
                if (first.isPresent()) {
                    return first;
                }
            }
        }
        return Optional.empty();
    }

    private List<String> services() throws IOException {
        if (jar != null) {
            return ours(jar.stream()
                    .map(JarEntry::getName)
                    .filter(name -> name.startsWith(SERVICES))
                    .map(name -> name.substring(SERVICES.length())));
        }
        if (!Files.isDirectory(path.resolve(SERVICES))) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(path.resolve(SERVICES))) {
            return ours(files.map(file -> String.valueOf(file.getFileName())));
        }
    }

    private static List<String> ours(Stream<String> services) {
        return services.filter(Archive::isOurs).sorted().toList();
    }

    private @Nullable InputStream open(String name) throws IOException {
        if (jar == null) {
            return Files.isRegularFile(path.resolve(name)) ? Files.newInputStream(path.resolve(name)) : null;
        }
        JarEntry entry = jar.getJarEntry(name);
        return entry == null ? null : jar.getInputStream(entry);
    }
}
