package dev.detent.engine.state;

import static java.util.Objects.requireNonNull;

import dev.detent.engine.plugins.InstalledPlugins;
import dev.detent.plugin.host.PluginCatalog;
import dev.detent.plugin.host.find.BuiltInPlugins;
import dev.detent.plugin.host.find.PluginOrigin;
import dev.detent.plugin.host.load.LoadedPlugin;
import dev.detent.state.save.CodeChanges;
import dev.detent.state.save.GameClasses;
import dev.detent.tick.api.loader.ContextLoader;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Works out which classes are a game's own: those of its installed plugins, and those of the program that it names. */
final class GameCode {
    private GameCode() {}

    /** {@code program} has a class from each jar, folder or module of the program's own game code. */
    static GameClasses of(
            PluginCatalog catalog, InstalledPlugins plugins, Collection<Class<?>> program, CodeChanges changes) {
        Set<ClassLoader> outside = new LinkedHashSet<>();
        Set<String> places = new HashSet<>();
        for (LoadedPlugin plugin : catalog.resolved().usable()) {
            plugin.loader().ifPresent(outside::add);
            if (plugin.candidate().origin() instanceof PluginOrigin.BuiltIn builtIn) {
                places.add(builtIn.moduleOrJar());
            }
        }
        Set<ClassLoader> loaders = new LinkedHashSet<>(outside);
        Stream.concat(program.stream(), plugins.entryPoints().stream().map(Object::getClass))
                .filter(type -> ContextLoader.of(type) == null && type.getClassLoader() != null)
                .forEach(type -> {
                    places.add(BuiltInPlugins.moduleOrJarOf(type.getNestHost()));
                    loaders.add(type.getClassLoader());
                });
        loaders.add(requireNonNull(GameCode.class.getClassLoader()));
        return new GameClasses(
                List.copyOf(loaders),
                type -> ContextLoader.of(type) != null
                        ? outside.contains(ContextLoader.of(type))
                        : places.contains(BuiltInPlugins.moduleOrJarOf(type.getNestHost())),
                changes);
    }
}
