package dev.detent.cli.link.plan;

import dev.detent.cli.sdk.SdkFiles;
import dev.detent.distribution.TargetPlatform;
import java.io.IOException;
import java.lang.module.ResolvedModule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The modules that come with the SDK, with the natives of one platform. */
public final class StockModules {
    private final Map<String, JarOrFolder> modules = new TreeMap<>();
    private final Set<String> natives = new TreeSet<>();

    /** Keeps the jars that are real modules. Native jars in {@code code} are this machine's, and are ignored. */
    public StockModules(List<Path> code, List<Path> nativeJars) {
        code.stream().filter(path -> !isNatives(path)).forEach(this::add);
        nativeJars.forEach(path -> add(path).ifPresent(natives::add));
    }

    /** The modules on the module path of the running command line. */
    public static StockModules installed(TargetPlatform platform) throws IOException {
        List<Path> code = ModuleLayer.boot().configuration().modules().stream()
                .map(ResolvedModule::reference)
                .flatMap(module -> module.location().stream())
                .filter(location -> "file".equals(location.getScheme()))
                .map(Path::of)
                .toList();
        try (Stream<Path> jars = Files.list(SdkFiles.installed().natives(platform))) {
            return new StockModules(code, jars.toList());
        }
    }

    /** Whether a jar holds a binding's native libraries. */
    public static boolean isNatives(Path jar) {
        return String.valueOf(jar.getFileName()).contains("-natives-");
    }

    /** The natives of the bindings among some modules. */
    public List<JarOrFolder> nativesFor(Collection<JarOrFolder> jars) {
        return jars.stream()
                .flatMap(jar -> nativesOf(jar.name()).stream())
                .flatMap(name -> find(name).stream())
                .toList();
    }

    Optional<JarOrFolder> find(String name) {
        return Optional.ofNullable(modules.get(name));
    }

    Optional<JarOrFolder> at(Path path) {
        return modules.values().stream().filter(jar -> jar.path().equals(path)).findFirst();
    }

    Collection<JarOrFolder> all() {
        return modules.values();
    }

    /** The natives of a binding, which are named after it, as {@code org.lwjgl.stb.natives} is. */
    List<String> nativesOf(String binding) {
        return natives.stream()
                .filter(name -> name.substring(0, name.lastIndexOf('.')).equals(binding))
                .toList();
    }

    boolean isNatives(String module) {
        return natives.contains(module);
    }

    private Optional<String> add(Path path) {
        JarOrFolder jar = JarOrFolder.at(path);
        jar.module().ifPresent(module -> modules.put(module.name(), jar));
        return jar.module().map(module -> jar.name());
    }
}
