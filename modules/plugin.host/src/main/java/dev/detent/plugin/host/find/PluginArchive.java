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

/** Reads the descriptor and the providers that a jar declares, or a folder of classes that is laid out like one. */
final class PluginArchive implements AutoCloseable {
    private static final String SERVICES = "META-INF/services/";
    private static final String MODULE_INFO = "module-info.class";
    private static final int MAX_DECLARATION_BYTES = 1024 * 1024;
    private static final Pattern NATIVE_LIBRARY = Pattern.compile("\\.(so|dll|dylib|jnilib)$");

    private final Path path;
    private final @Nullable JarFile jar;

    PluginArchive(Path path) throws IOException {
        this.path = path;
        jar = Files.isDirectory(path) ? null : JarFiles.open(path, path, ZipFile.OPEN_READ);
    }

    /** The descriptor of a module that has no descriptor file; empty if it provides no service of the SDK. */
    static Optional<PluginDescriptor> defaultDescriptor(ModuleDescriptor module) {
        return module.provides().stream().anyMatch(provides -> BuiltInPlugins.isSdk(provides.service()))
                ? Optional.of(PluginDescriptor.of(module))
                : Optional.empty();
    }

    /** The class names that a module provides, by service. */
    static Map<String, List<String>> providersOf(ModuleDescriptor module) {
        Map<String, List<String>> providers = new TreeMap<>();
        module.provides().forEach(provides -> providers.put(provides.service(), provides.providers()));
        return providers;
    }

    /** The descriptor, from the file or by default; empty if this is not a plugin. */
    Optional<PluginDescriptor> descriptor() throws IOException {
        Optional<ModuleDescriptor> module = module();
        Optional<PluginDescriptor> implied = module.flatMap(PluginArchive::defaultDescriptor);
        if (implied.isEmpty()) {
            implied = providers().entrySet().stream()
                    .filter(service -> BuiltInPlugins.isSdk(service.getKey()))
                    .flatMap(service -> service.getValue().stream())
                    .findFirst()
                    .map(name -> PluginDescriptor.defaults(packageOf(name)));
        }
        try (InputStream file = open(PluginDescriptor.RESOURCE)) {
            if (file == null) {
                return implied;
            }
            PluginDescriptor defaults =
                    module.map(PluginDescriptor::of).orElse(implied.orElse(PluginDescriptor.defaults("")));
            return Optional.of(defaults.overriddenBy(file, path.toString()));
        }
    }

    /** Checks the descriptor file alone, so it also works on classes that are compiled for a newer Java. */
    void checkDescriptor() throws IOException {
        try (InputStream file = open(PluginDescriptor.RESOURCE)) {
            if (file != null) {
                PluginDescriptor.defaults("unnamed").overriddenBy(file, path.toString());
            }
        }
    }

    Optional<ModuleDescriptor> module() throws IOException {
        try (InputStream file = open(MODULE_INFO)) {
            if (file == null) {
                return Optional.empty();
            }
            byte[] bytes = file.readNBytes(MAX_DECLARATION_BYTES);
            JarFiles.requireLoadable(path, MODULE_INFO, bytes);
            return Optional.of(ModuleDescriptor.read(ByteBuffer.wrap(bytes)));
        } catch (InvalidModuleDescriptorException e) {
            throw new InputException(Location.of(path), "its " + MODULE_INFO + " is damaged: " + e.getMessage(), e);
        }
    }

    /** The providers' class names by service, from both {@code module-info.class} and {@code META-INF/services}. */
    Map<String, List<String>> providers() throws IOException {
        Map<String, List<String>> providers =
                module().map(PluginArchive::providersOf).orElseGet(TreeMap::new);
        for (String entry : entryNames(SERVICES)) {
            try (InputStream file = requireNonNull(open(entry))) {
                String service = entry.substring(SERVICES.length());
                Stream<String> listed = PropertiesFileReader.decode(file.readNBytes(MAX_DECLARATION_BYTES))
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

    boolean hasNativeLibrary() throws IOException {
        return entryNames("").stream().anyMatch(NATIVE_LIBRARY.asPredicate());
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
    private List<String> entryNames(String folder) throws IOException {
        if (jar != null) {
            return jar.stream()
                    .map(JarEntry::getName)
                    .filter(name -> name.startsWith(folder) && !name.endsWith("/"))
                    .toList();
        }
        if (!Files.isDirectory(path.resolve(folder))) {
            return List.of();
        }
        return FileChangeStamp.filesAt(path.resolve(folder)).stream()
                .map(file -> JarFiles.entryName(path, file))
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
