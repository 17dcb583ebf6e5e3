package dev.detent.cli.link.plan;

import dev.detent.distribution.TargetPlatform;
import dev.detent.plugin.BundledLibrary;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.plugin.host.PluginInfo;
import dev.detent.render.WindowSystem;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * A plugin that does not come with the SDK, and the libraries that lie beside it.
 *
 * @param requires the ids of the plugins that it cannot do without
 */
public record OutsidePlugin(
        String id, JarOrFolder jar, List<JarOrFolder> libraries, List<String> requires, boolean resident) {
    /** The folder of a plugin's native libraries, which has one for each platform. */
    public static final String NATIVES = "META-INF/detent/natives/";

    private static final String SERVICES = "META-INF/services/";

    static OutsidePlugin of(PluginInfo plugin) {
        List<JarOrFolder> libraries =
                plugin.libraries().stream().map(Path::of).map(JarOrFolder::at).toList();
        return new OutsidePlugin(
                plugin.id(), JarOrFolder.at(Path.of(plugin.source())), libraries, plugin.requires(), plugin.resident());
    }

    /** Its own jar, and then its libraries. */
    public List<JarOrFolder> jars() {
        return Stream.concat(Stream.of(jar), libraries.stream()).toList();
    }

    /** The files that {@link BundledLibrary} can take from a jar on a platform, by name. */
    public static Map<String, byte[]> nativeLibraries(JarOrFolder jar, TargetPlatform platform) {
        String folder = NATIVES + platform + "/";
        Map<String, byte[]> files = new TreeMap<>();
        jar.read(name -> name.matches(folder + "[^/\\\\]+\\.(so|dll|dylib)"))
                .forEach((name, bytes) -> files.put(name.substring(folder.length()), bytes));
        return files;
    }

    boolean opensWindows() {
        return provides(WindowSystem.class);
    }

    boolean provides(Class<?> type) {
        String service = type.getName();
        return providedBy(jar).contains(service) || jar.names().contains(SERVICES + service);
    }

    /** A service that it lists only in {@code META-INF/services}, which Java ignores in a module. */
    Optional<String> serviceOutsideItsModule() {
        return jar.names().stream()
                .filter(name -> name.startsWith(SERVICES))
                .map(name -> name.substring(SERVICES.length()))
                .filter(service -> !providedBy(jar).contains(service))
                .findFirst();
    }

    /** Its own module, and the libraries that it requires or whose services it uses, directly or through others. */
    List<JarOrFolder> modules() {
        List<JarOrFolder> taken = new ArrayList<>(List.of(jar));
        for (int i = 0; i < taken.size(); i++) {
            ModuleDescriptor module = taken.get(i).module().orElseThrow();
            for (JarOrFolder library : libraries) {
                boolean wanted = module.requires().stream()
                                .anyMatch(required -> required.name().equals(library.name()))
                        || !Collections.disjoint(module.uses(), providedBy(library));
                if (wanted && !taken.contains(library)) {
                    taken.add(library);
                }
            }
        }
        return taken;
    }

    /** Whether it has native libraries for a platform, or needs none. */
    public boolean hasNativesFor(TargetPlatform platform) {
        Set<String> platforms = nativePlatforms();
        return platforms.isEmpty() || platforms.contains(platform.toString());
    }

    void requireNativesFor(TargetPlatform platform) {
        if (!hasNativesFor(platform)) {
            throw new InputException(
                    Location.of(jar.path()),
                    "plugin \"" + id + "\" has native libraries only for " + String.join(", ", nativePlatforms())
                            + "; add those for " + platform + " under " + NATIVES + platform);
        }
    }

    private Set<String> nativePlatforms() {
        Set<String> platforms = new TreeSet<>();
        jars().stream()
                .flatMap(part -> part.names().stream())
                .filter(name -> name.startsWith(NATIVES))
                .forEach(name -> platforms.add(name.substring(NATIVES.length()).replaceFirst("/.*", "")));
        return platforms;
    }

    private static List<String> providedBy(JarOrFolder jar) {
        return jar.module().stream()
                .flatMap(module -> module.provides().stream())
                .map(ModuleDescriptor.Provides::service)
                .toList();
    }
}
