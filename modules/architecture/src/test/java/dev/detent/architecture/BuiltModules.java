package dev.detent.architecture;

import java.io.File;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The jars and class folders that the build has put on the class path. */
final class BuiltModules {
    static final Path ROOT = Path.of(System.getProperty("detent.root"));

    private BuiltModules() {}

    /** The SDK's modules, by name. */
    static Map<String, Path> modules() {
        Map<String, Path> modules = new TreeMap<>();
        classPath()
                .filter(entry -> entry.startsWith(ROOT.resolve("modules")) || entry.startsWith(ROOT.resolve("plugins")))
                .filter(entry -> Files.isRegularFile(entry) || Files.exists(entry.resolve("module-info.class")))
                .forEach(entry -> ModuleFinder.of(entry).findAll().stream()
                        .filter(module -> !module.descriptor().isAutomatic())
                        .forEach(module -> modules.put(module.descriptor().name(), entry)));
        return modules;
    }

    static ModuleDescriptor descriptor(Path module) {
        return ModuleFinder.of(module).findAll().iterator().next().descriptor();
    }

    /** What planted descriptors may require. */
    static String modulePath() {
        return classPath()
                .map(Path::toString)
                .filter(entry -> entry.matches(".*(joml-|physx-jni-)[0-9.]+jar"))
                .collect(Collectors.joining(File.pathSeparator));
    }

    private static Stream<Path> classPath() {
        return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of);
    }
}
