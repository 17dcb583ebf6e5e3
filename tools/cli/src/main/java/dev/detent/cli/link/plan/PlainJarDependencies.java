package dev.detent.cli.link.plan;

import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the modules that a jar without a module descriptor needs. A class file holds the name of each class that it
 * refers to as plain text, so searching its bytes misses only what is reached by reflection.
 */
final class PlainJarDependencies {
    private static final Pattern CLASS_NAME = Pattern.compile("((?:[a-z][a-z0-9_]*+/){2,12}+)[A-Z]");

    /** From a package, written as {@code java/sql/}, to the module that exports it. */
    private final Map<String, String> exporters = new HashMap<>();

    PlainJarDependencies(StockModules stock) {
        Stream.concat(
                        ModuleFinder.ofSystem().findAll().stream().map(ModuleReference::descriptor),
                        stock.all().stream().flatMap(jar -> jar.module().stream()))
                .forEach(this::addExports);
    }

    /** The modules of the JDK and the SDK that a plugin's plain jars refer to, and do not bring themselves. */
    Set<String> modulesOf(OutsidePlugin plugin) {
        Set<String> folders = new HashSet<>();
        for (JarOrFolder jar : plugin.jars()) {
            if (jar.module().isEmpty()) {
                jar.read(name -> name.endsWith(".class")).values().forEach(bytes -> search(bytes, folders));
            }
        }
        plugin.jars()
                .forEach(jar ->
                        jar.names().forEach(name -> folders.remove(name.substring(0, name.lastIndexOf('/') + 1))));
        folders.retainAll(exporters.keySet());
        return folders.stream().map(exporters::get).collect(Collectors.toCollection(TreeSet::new));
    }

    private static void search(byte[] classFile, Set<String> folders) {
        Matcher name = CLASS_NAME.matcher(new String(classFile, StandardCharsets.ISO_8859_1));
        while (name.find()) {
            folders.add(name.group(1));
            // The byte before a name is its length, which can look like a letter, so try without it too.
            folders.add(name.group(1).substring(1));
        }
    }

    private void addExports(ModuleDescriptor module) {
        module.exports().stream()
                .filter(export -> !export.isQualified())
                .forEach(export -> exporters.put(export.source().replace('.', '/') + '/', module.name()));
    }
}
