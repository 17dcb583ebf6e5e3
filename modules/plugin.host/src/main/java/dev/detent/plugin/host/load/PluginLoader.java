package dev.detent.plugin.host.load;

import dev.detent.plugin.host.find.BuiltIn;
import java.io.IOException;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The loader of one outside plugin, which sees the program and the plugins that it depends on. The JDK's own layer
 * loaders would keep the jar open for good; this one can be closed.
 */
final class PluginLoader extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final List<PluginLoader> dependencies;
    private ModuleLayer layer = BuiltIn.layer();

    PluginLoader(String id, Path path, List<PluginLoader> dependencies) throws IOException {
        super(id, new URL[] {path.toAbsolutePath().toUri().toURL()}, BuiltIn.loader());
        this.dependencies = dependencies;
    }

    /** Makes its classes a module, in a layer above those of its dependencies. */
    void defineModule(Path path, String name) {
        List<ModuleLayer> parents = Stream.concat(
                        dependencies.stream().map(dependency -> dependency.layer), Stream.of(BuiltIn.layer()))
                .distinct()
                .toList();
        Configuration configuration = Configuration.resolve(
                ModuleFinder.of(path),
                parents.stream().map(ModuleLayer::configuration).toList(),
                ModuleFinder.of(),
                Set.of(name));
        layer = ModuleLayer.defineModules(configuration, parents, module -> this)
                .layer();
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        PluginLoader holder = holderOf(name.replace('.', '/') + ".class");
        return holder == null || holder.equals(this) ? super.findClass(name) : holder.loadClass(name);
    }

    @Override
    protected @Nullable Class<?> findClass(String module, String name) {
        try {
            return super.findClass(name);
        } catch (ClassNotFoundException e) {
            return null;
        }
    }

    @Override
    protected @Nullable URL findResource(String module, String name) {
        return findResource(name);
    }

    private @Nullable PluginLoader holderOf(String resource) {
        if (findResource(resource) != null) {
            return this;
        }
        for (PluginLoader dependency : dependencies) {
            PluginLoader holder = dependency.holderOf(resource);
            if (holder != null) {
                return holder;
            }
        }
        return null;
    }
}
