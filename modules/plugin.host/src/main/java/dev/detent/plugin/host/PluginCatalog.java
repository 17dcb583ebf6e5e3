package dev.detent.plugin.host;

import dev.detent.plugin.FoundPlugin;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.Provider;
import dev.detent.plugin.host.find.BuiltInPlugins;
import dev.detent.plugin.host.find.Choice;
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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/**
 * The plugins of the running program and of some paths, usable or not. Making it runs no plugin's code. For one thread
 * at a time.
 */
public final class PluginCatalog implements AutoCloseable {
    private final List<Path> paths;
    private final long stamp;
    private final Map<String, String> unreadable;
    private final BuiltInPluginProviders builtIn;
    private final Set<String> leftOut = new HashSet<>();

    /** A plugin that failed stays open, since one that uses it optionally is linked to its classes. */
    private final List<LoadedPlugin> dropped = new ArrayList<>();

    private ResolvedPlugins resolved;

    /**
     * Finds plugins, orders them and gives the outside ones their loaders.
     *
     * @param paths jars, folders of jars and folders of classes
     * @param given instances by id
     */
    public PluginCatalog(List<Path> paths, Map<String, Plugin> given) {
        this(paths, given, plugin -> true);
    }

    /** The same, without the program's own plugins that are neither wanted nor required. */
    public PluginCatalog(List<Path> paths, Map<String, Plugin> given, Predicate<FoundPlugin> wanted) {
        this.paths = List.copyOf(paths);
        stamp = PluginPathScanner.stamp(paths);
        PluginScanResult scan = new PluginScanResult();
        BuiltInPlugins.scan(scan);
        PluginPathScanner.scan(paths, scan);
        given.forEach((id, plugin) -> scan.add(new PluginCandidate(
                PluginDescriptor.defaults(id, Optional.empty()), new PluginOrigin.Instance(plugin), Map.of())));
        unreadable = scan.unreadable();
        List<PluginCandidate> unchosen = Choice.unchosen(scan.candidates(), wanted);
        scan.candidates().removeAll(unchosen);
        builtIn = new BuiltInPluginProviders(scan.candidates(), unchosen);
        resolved = new ResolvedPlugins(scan.candidates(), Map.of());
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
     * @param onFault takes the id of a plugin whose providers cannot all be made, and the error
     */
    public <T> List<Provider<T>> providers(Class<T> type, BiConsumer<String, InputException> onFault) {
        List<Provider<T>> all = new ArrayList<>(builtIn.of(type, (id, fault) -> {
            if (!leftOut.contains(id)) {
                onFault.accept(id, fault);
            }
        }));
        all.removeIf(provider -> leftOut.contains(provider.pluginId()));
        for (LoadedPlugin plugin : resolved.usable()) {
            try {
                all.addAll(plugin.providers(type));
            } catch (InputException e) {
                onFault.accept(plugin.id(), e);
            }
        }
        all.sort(Comparator.comparing((Provider<T> provider) -> provider.pluginId())
                .thenComparing(provider -> provider.get().getClass().getName()));
        return List.copyOf(all);
    }

    /** Whether anything that was found at the start could not be used. */
    public boolean hasGaps() {
        return !leftOut.isEmpty() || hasUnreadableFiles();
    }

    /** Closes the files of the outside plugins. */
    @Override
    public void close() {
        resolved.usable().forEach(LoadedPlugin::close);
        dropped.forEach(LoadedPlugin::close);
    }

    List<Path> paths() {
        return paths;
    }

    /** The stamp of its paths from before they were searched. */
    long stamp() {
        return stamp;
    }

    ResolvedPlugins resolved() {
        return resolved;
    }

    void setResolved(ResolvedPlugins next) {
        resolved = next;
    }

    /** The SDK's services that the program's own plugins provide. */
    List<Class<?>> builtInServices() {
        return builtIn.services();
    }

    /** Whether a plugin was found at the start, and could not be used. */
    boolean wasLeftOut(String id) {
        return leftOut.contains(id);
    }

    boolean hasUnreadableFiles() {
        return !unreadable.isEmpty();
    }

    /** Takes out a plugin that has failed and those that require it, and returns them all. */
    List<LoadedPlugin> drop(String id, RuntimeException failure) {
        List<LoadedPlugin> gone =
                resolved.find(id).map(plugin -> resolved.drop(plugin, failure)).orElse(List.of());
        dropped.addAll(gone);
        leftOut.add(id);
        gone.forEach(plugin -> leftOut.add(plugin.id()));
        return gone;
    }

    /** Makes new providers from now on. */
    void clearProviders() {
        builtIn.clear();
        resolved.usable().forEach(LoadedPlugin::clearProviders);
    }
}
