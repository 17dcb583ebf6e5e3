package dev.detent.plugin.host;

import dev.detent.plugin.FoundPlugin;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.Provider;
import dev.detent.plugin.host.find.BuiltInPlugins;
import dev.detent.plugin.host.find.PluginCandidate;
import dev.detent.plugin.host.find.PluginDescriptor;
import dev.detent.plugin.host.find.PluginOrigin;
import dev.detent.plugin.host.find.PluginPathScanner;
import dev.detent.plugin.host.find.PluginScanResult;
import dev.detent.plugin.host.load.BuiltInPluginProviders;
import dev.detent.plugin.host.load.LoadedPlugin;
import dev.detent.plugin.host.load.ResolvedPlugins;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/**
 * Lists the plugins of the running program and of some paths, usable or not, and supplies their providers. Making a
 * catalog runs no plugin's code. For one thread at a time.
 */
public final class PluginCatalog implements AutoCloseable {
    private final List<Path> paths;
    private final long stamp;
    private final Map<String, String> unreadable;
    private final BuiltInPluginProviders builtIn;
    private final Set<String> leftOut = new HashSet<>();

    /** Plugins that failed. They stay open, since a plugin with an optional dependency on one may use its classes. */
    private final List<LoadedPlugin> dropped = new ArrayList<>();

    private ResolvedPlugins resolved;

    /**
     * Finds plugins, orders them and gives the outside ones their loaders.
     *
     * @param paths jars, folders of jars and folders of classes
     * @param given instances by id
     */
    public PluginCatalog(List<Path> paths, Map<String, Plugin> given) {
        this(paths, given, plugin -> true, List.of());
    }

    /**
     * The same, without the built-in plugins that are neither wanted nor required. An outside plugin that is among
     * {@code shared} uses those classes.
     */
    public PluginCatalog(
            List<Path> paths, Map<String, Plugin> given, Predicate<FoundPlugin> wanted, List<LoadedPlugin> shared) {
        this.paths = List.copyOf(paths);
        stamp = PluginPathScanner.stamp(paths);
        PluginScanResult scan = new PluginScanResult();
        BuiltInPlugins.scan(scan);
        PluginPathScanner.scan(paths, scan);
        given.forEach((id, plugin) -> scan.add(
                new PluginCandidate(PluginDescriptor.defaults(id), new PluginOrigin.Instance(plugin), Map.of())));
        unreadable = scan.unreadable();
        List<PluginCandidate> unwanted = scan.removeUnwanted(wanted);
        builtIn = new BuiltInPluginProviders(scan.candidates(), unwanted);
        Map<String, LoadedPlugin> open = new HashMap<>();
        for (LoadedPlugin plugin : shared) {
            if (plugin.candidate().isOutside() && scan.candidates().contains(plugin.candidate())) {
                open.put(plugin.id(), new LoadedPlugin(plugin));
            }
        }
        resolved = new ResolvedPlugins(scan.candidates(), open);
        resolved.refused().keySet().forEach(plugin -> leftOut.add(plugin.id()));
    }

    /** Throws an {@link InputException} if a jar or a folder of classes has a malformed descriptor. */
    public static void checkDescriptor(Path jarOrFolder) {
        PluginPathScanner.checkDescriptor(jarOrFolder);
    }

    /** Everything that was found: first what is unusable, and then the rest in the order of installing. */
    public List<PluginInfo> plugins() {
        List<PluginInfo> infos = new ArrayList<>();
        unreadable.forEach((source, problem) -> infos.add(PluginInfo.broken("", source, problem)));
        resolved.refused()
                .forEach((plugin, problem) -> infos.add(
                        PluginInfo.of(plugin, plugin.isResident(), Optional.of(String.valueOf(problem.getMessage())))));
        for (LoadedPlugin plugin : resolved.usable()) {
            infos.add(PluginInfo.of(plugin.candidate(), plugin.isResident(), Optional.empty()));
        }
        return infos;
    }

    /**
     * The usable plugins' providers of a service, by plugin id and then class name. They are made on the first call.
     *
     * @param onFailure takes the id of a plugin whose providers cannot all be made, and the error
     */
    public <T> List<Provider<T>> providers(Class<T> type, BiConsumer<String, InputException> onFailure) {
        List<Provider<T>> all = new ArrayList<>(builtIn.of(type, (id, failure) -> {
            if (!leftOut.contains(id)) {
                onFailure.accept(id, failure);
            }
        }));
        all.removeIf(provider -> leftOut.contains(provider.pluginId()));
        for (LoadedPlugin plugin : resolved.usable()) {
            try {
                all.addAll(plugin.providers(type));
            } catch (InputException e) {
                onFailure.accept(plugin.id(), e);
            }
        }
        all.sort(Comparator.comparing((Provider<T> provider) -> provider.pluginId())
                .thenComparing(provider -> provider.get().getClass().getName()));
        return List.copyOf(all);
    }

    /** Whether any plugin or file that was found at the start could not be used. */
    public boolean hasLeftOutAny() {
        return !leftOut.isEmpty() || hasUnreadableFiles();
    }

    /** Closes the files of the outside plugins. */
    @Override
    public void close() {
        resolved.usable().forEach(LoadedPlugin::close);
        dropped.forEach(LoadedPlugin::close);
    }

    /** The paths at which it looked for outside plugins. */
    public List<Path> paths() {
        return paths;
    }

    /** The change stamp of the files at its paths, from before they were scanned. */
    public long stamp() {
        return stamp;
    }

    /** The plugins in install order, and those that were refused. */
    public ResolvedPlugins resolved() {
        return resolved;
    }

    /** Switches to other versions of the plugins, in a reload. The caller closes those that are no longer used. */
    public void setResolved(ResolvedPlugins next) {
        resolved = next;
    }

    /** The SDK's services of which the built-in plugins have providers. */
    public List<Class<?>> builtInServices() {
        return builtIn.services();
    }

    /** Whether a plugin was found at the start, and could not be used. */
    public boolean wasLeftOut(String id) {
        return leftOut.contains(id);
    }

    /** Whether any file could not be read as a plugin, so that its id is unknown. */
    public boolean hasUnreadableFiles() {
        return !unreadable.isEmpty();
    }

    /** Takes out a plugin that has failed and those that require it, and returns them all. */
    public List<LoadedPlugin> drop(String id, RuntimeException failure) {
        List<LoadedPlugin> removed =
                resolved.find(id).map(plugin -> resolved.drop(plugin, failure)).orElse(List.of());
        dropped.addAll(removed);
        leftOut.add(id);
        removed.forEach(plugin -> leftOut.add(plugin.id()));
        return removed;
    }

    /** Discards the providers that were made, so that the next request makes new ones. */
    public void clearProviders() {
        builtIn.clear();
        resolved.usable().forEach(LoadedPlugin::clearProviders);
    }
}
