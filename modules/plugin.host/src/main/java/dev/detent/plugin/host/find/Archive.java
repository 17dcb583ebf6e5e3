package dev.detent.plugin.host.find;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.InvalidModuleDescriptorException;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Reads what a jar declares, or a folder that is laid out like one. */
final class Archive implements AutoCloseable {
    private static final String SERVICES = "META-INF/services/";
    private static final String MODULE_INFO = "module-info.class";
    private static final int MAX_DECLARATION_BYTES = 1024 * 1024;
    private static final Pattern NATIVE_LIBRARY = Pattern.compile("\\.(so|dll|dylib|jnilib)$");

    private final Path path;
    private final @Nullable JarFile jar;

    Archive(Path path) throws IOException {
        this.path = path;
        jar = Files.isDirectory(path) ? null : Jars.open(path, path, ZipFile.OPEN_READ);
    }

    /** The descriptor that a module has if it brings none, or empty if it provides nothing of the SDK's. */
    static Optional<Descriptor> assumedFor(ModuleDescriptor module) {
        return module.provides().stream().anyMatch(provides -> BuiltIn.isSdk(provides.service()))
                ? Optional.of(Descriptor.of(module))
                : Optional.empty();
    }

    /** The class names that a module provides, by service. */
    static Map<String, List<String>> providersOf(ModuleDescriptor module) {
        Map<String, List<String>> providers = new TreeMap<>();
        module.provides().forEach(provides -> providers.put(provides.service(), provides.providers()));
        return providers;
    }

    /** Its descriptor, written or assumed; empty if it is no plugin. */
    Optional<Descriptor> descriptor() throws IOException {
        Optional<ModuleDescriptor> module = module();
        Optional<Descriptor> assumed = module.flatMap(Archive::assumedFor);
        if (assumed.isEmpty()) {
            assumed = providers().entrySet().stream()
                    .filter(service -> BuiltIn.isSdk(service.getKey()))
                    .flatMap(service -> service.getValue().stream())
                    .findFirst()
                    .map(name -> Descriptor.assumed(packageOf(name), Optional.empty()));
        }
        try (InputStream file = open(Descriptor.RESOURCE)) {
            if (file == null) {
                return assumed;
            }
            Descriptor defaults =
                    module.map(Descriptor::of).orElse(assumed.orElse(Descriptor.assumed("", Optional.empty())));
            return Optional.of(defaults.overriddenBy(file, path.toString()));
        }
    }

    /** Reads only the written descriptor, for its errors, so that classes for a newer Java are no obstacle. */
    void checkDescriptor() throws IOException {
        try (InputStream file = open(Descriptor.RESOURCE)) {
            if (file != null) {
                Descriptor.assumed("unnamed", Optional.empty()).overriddenBy(file, path.toString());
            }
        }
    }

    Optional<ModuleDescriptor> module() throws IOException {
        try (InputStream file = open(MODULE_INFO)) {
            if (file == null) {
                return Optional.empty();
            }
            byte[] bytes = file.readNBytes(MAX_DECLARATION_BYTES);
            ClassFiles.requireRunnable(path, MODULE_INFO, bytes);
            return Optional.of(ModuleDescriptor.read(ByteBuffer.wrap(bytes)));
        } catch (InvalidModuleDescriptorException e) {
            throw new InputException(Location.of(path), "its " + MODULE_INFO + " is damaged: " + e.getMessage(), e);
        }
    }

    /** The class names that it declares in either way, by service. */
    Map<String, List<String>> providers() throws IOException {
        Map<String, List<String>> providers = module().map(Archive::providersOf).orElseGet(TreeMap::new);
        for (String entry : names(SERVICES)) {
            try (InputStream file = requireNonNull(open(entry))) {
                String service = entry.substring(SERVICES.length());
                Stream<String> listed = PropertiesFile.decode(file.readNBytes(MAX_DECLARATION_BYTES))
                        .lines()
                        .map(line -> line.replaceFirst("#.*", "").strip())
                        .filter(line -> !line.isEmpty());
                providers.put(
                        service,
                        Stream.concat(providers.getOrDefault(service, List.of()).stream(), listed)
                                .distinct()
                                .toList());
            }
        }
        return providers;
    }

    boolean isResident() throws IOException {
        return names("").stream().anyMatch(NATIVE_LIBRARY.asPredicate());
    }

    @Override
    public void close() throws IOException {
        if (jar != null) {
            jar.close();
        }
    }

    private static String packageOf(String className) {
        return className.contains(".") ? className.substring(0, className.lastIndexOf('.')) : className;
    }

    /** The names of the files below a folder, which ends in a slash or is empty. */
    private List<String> names(String folder) throws IOException {
        if (jar != null) {
            return jar.stream()
                    .map(JarEntry::getName)
                    .filter(name -> name.startsWith(folder) && !name.endsWith("/"))
                    .toList();
        }
        if (!Files.isDirectory(path.resolve(folder))) {
            return List.of();
        }
        return Stamp.filesAt(path.resolve(folder)).stream()
                .map(file -> Jars.entryName(path, file))
                .toList();
    }

    private @Nullable InputStream open(String name) throws IOException {
        if (jar == null) {
            return Files.isRegularFile(path.resolve(name)) ? Files.newInputStream(path.resolve(name)) : null;
        }
        JarEntry entry = jar.getJarEntry(name);
        return entry == null ? null : jar.getInputStream(entry);
    }
}
