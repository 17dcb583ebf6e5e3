package dev.detent.plugin.host.load;

import dev.detent.plugin.host.find.BuiltInPlugins;
import dev.detent.tick.api.loader.ContextLoader;
import java.io.IOException;
import java.net.URL;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.SecureClassLoader;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.jar.Attributes;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The class loader of one outside plugin and its libraries. It looks in the JDK and the SDK first, then in the plugin's
 * own jars, then in its dependencies, and last in the rest of the program. So each plugin gets the version of a library
 * that it brought.
 */
final class PluginClassLoader extends SecureClassLoader implements ContextLoader.OfPlugin {
    static {
        registerAsParallelCapable();
    }

    /** Objects of these packages pass between plugins, so no plugin may bring its own copy of their classes. */
    private static final List<String> SHARED_PREFIXES =
            List.of("java.", "javax.", "jdk.", "sun.", "org.w3c.", "org.xml.", "org.joml.", "dev.detent.");

    private static final String NOT_DECLARED = " is not in this plugin, its libraries or its dependencies:"
            + " list the plugin that has it under \"requires\","
            + " or put its jar into a folder \"lib\" beside the plugin and name the plugin's folder";

    private final PluginJars jars;

    /** The loaders of the plugin's direct and indirect dependencies, nearest first. */
    private final List<PluginClassLoader> dependencies;

    private volatile @Nullable PluginModuleLayer layer;

    PluginClassLoader(String id, PluginJars jars, List<PluginClassLoader> direct) {
        super(id, BuiltInPlugins.loader());
        this.jars = jars;
        dependencies = Stream.concat(direct.stream(), direct.stream().flatMap(loader -> loader.dependencies.stream()))
                .distinct()
                .toList();
    }

    PluginJars jars() {
        return jars;
    }

    List<PluginClassLoader> dependencies() {
        return dependencies;
    }

    /** Null if its classes are in no named module. */
    @Nullable
    PluginModuleLayer layer() {
        return layer;
    }

    /** Call it before any class is loaded. */
    void setLayer(PluginModuleLayer layer) {
        this.layer = layer;
    }

    /** Whether a dependency or the program has an entry. */
    boolean findsElsewhere(String entry) {
        return dependencyWith(entry) != null || getParent().getResource(entry) != null;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> type = findLoadedClass(name);
            if (type == null && SHARED_PREFIXES.stream().anyMatch(name::startsWith)) {
                type = fromProgram(name);
            }
            if (type == null) {
                type = fromPlugins(name);
            }
            if (type == null) {
                type = fromProgram(name);
            }
            if (type == null) {
                throw new ClassNotFoundException(
                        name + MissingJdkModuleHints.forClass(name).orElse(NOT_DECLARED));
            }
            return type;
        }
    }

    @Override
    protected @Nullable Class<?> findClass(@Nullable String module, String name) {
        PrivateJarCopy jar = jars.jarWith(entryOf(name));
        return jar == null ? null : define(name, jar);
    }

    @Override
    public @Nullable URL getResource(String name) {
        URL own = findResource(name);
        return own != null ? own : getParent().getResource(name);
    }

    @Override
    protected @Nullable URL findResource(String name) {
        PrivateJarCopy jar = jars.jarWith(name);
        return jar == null ? null : jar.url(name);
    }

    @Override
    protected @Nullable URL findResource(@Nullable String module, String name) {
        PluginModuleLayer modules = layer;
        PrivateJarCopy jar = module == null || modules == null ? null : modules.jarOf(module);
        return jar != null && jar.has(name) ? jar.url(name) : findResource(name);
    }

    @Override
    protected Enumeration<URL> findResources(String name) {
        return Collections.enumeration(jars.all().stream()
                .filter(jar -> jar.has(name))
                .map(jar -> jar.url(name))
                .toList());
    }

    private @Nullable Class<?> fromProgram(String name) {
        try {
            return getParent().loadClass(name);
        } catch (ClassNotFoundException e) {
            return null;
        }
    }

    private @Nullable Class<?> fromPlugins(String name) throws ClassNotFoundException {
        PluginModuleLayer modules = layer;
        ClassLoader exporter = modules == null ? null : modules.exporterOf(packageOf(name));
        if (exporter != null) {
            return exporter.loadClass(name);
        }
        Class<?> own = findClass(null, name);
        if (own != null) {
            return own;
        }
        PluginClassLoader dependency = dependencyWith(entryOf(name));
        return dependency == null ? null : dependency.loadClass(name);
    }

    private @Nullable PluginClassLoader dependencyWith(String entry) {
        return dependencies.stream()
                .filter(dependency -> dependency.jars.jarWith(entry) != null)
                .findFirst()
                .orElse(null);
    }

    private Class<?> define(String name, PrivateJarCopy jar) {
        try {
            byte[] bytes = jar.readClass(entryOf(name));
            CodeSource source = new CodeSource(jar.original().toUri().toURL(), (CodeSigner[]) null);
            definePackageOf(name, jar);
            return defineClass(name, bytes, 0, bytes.length, source);
        } catch (IOException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    /** Libraries read their own version from their package. Packages of named modules are defined by the JDK. */
    private synchronized void definePackageOf(String className, PrivateJarCopy jar) throws IOException {
        String name = packageOf(className);
        PluginModuleLayer modules = layer;
        if (getDefinedPackage(name) == null && (modules == null || !modules.containsPackage(name))) {
            definePackage(
                    name,
                    jar.attribute(Attributes.Name.SPECIFICATION_TITLE),
                    jar.attribute(Attributes.Name.SPECIFICATION_VERSION),
                    jar.attribute(Attributes.Name.SPECIFICATION_VENDOR),
                    jar.attribute(Attributes.Name.IMPLEMENTATION_TITLE),
                    jar.attribute(Attributes.Name.IMPLEMENTATION_VERSION),
                    jar.attribute(Attributes.Name.IMPLEMENTATION_VENDOR),
                    null);
        }
    }

    private static String packageOf(String className) {
        return className.substring(0, Math.max(0, className.lastIndexOf('.')));
    }

    private static String entryOf(String className) {
        return className.replace('.', '/') + ".class";
    }
}
