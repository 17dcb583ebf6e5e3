package dev.detent.plugin.host;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.plugin.host.load.LoadedPlugin;
import dev.detent.plugin.host.load.PluginErrors;
import dev.detent.plugin.host.load.ResolvedPlugins;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Replaces some running plugins. All that can be checked without installing is checked first, while the old ones run
 * undisturbed. Two versions are never installed at once, since they could contend for a port or a file; so if the new
 * ones fail later, the old ones are installed again, with the same saved state.
 */
final class Swap {
    private final InstalledPlugins host;
    private final Set<String> ids;
    private final ResolvedPlugins old;
    private final ResolvedPlugins next;
    private final Map<String, Data> saved = new HashMap<>();

    Swap(InstalledPlugins host, ReloadScope scope) {
        this.host = host;
        ids = scope.ids();
        old = host.catalog().resolved();
        next = scope.lineUp();
    }

    /**
     * Swaps them, or throws.
     *
     * @param unused takes the versions that do not run afterwards, to close them
     * @return the ids, in the order of installing
     */
    List<String> run(Consumer<LoadedPlugin> unused) {
        try {
            check();
            replace();
        } catch (RuntimeException e) {
            swapped(next).forEach(unused);
            throw e;
        }
        swapped(old).forEach(unused);
        return swapped(next).stream().map(LoadedPlugin::id).toList();
    }

    private void check() {
        if (!next.refused().isEmpty()) {
            throw next.refused().values().iterator().next();
        }
        for (LoadedPlugin plugin : swapped(next)) {
            old.find(plugin.id()).ifPresent(plugin::requireNoMissingClasses);
            plugin.makeProviders();
        }
    }

    private void replace() {
        WorldSwap world = host.engine().startSwap(ids);
        boolean whole = false;
        try {
            ids.forEach(id -> saved.put(id, host.save(id)));
            world.retire(classesOf(old));
            host.stopAndWarn(ids::contains);
            RuntimeException failure = attempt(next, old, world);
            whole = failure == null;
            if (failure != null) {
                swapped(old).forEach(LoadedPlugin::clearProviders);
                RuntimeException relapse = attempt(old, next, world);
                whole = relapse == null;
                throw relapse == null ? failure : bothFailed(failure, relapse);
            }
        } finally {
            world.finish(whole);
        }
    }

    /** Returns the failure, of which nothing is then left, or null. */
    private @Nullable RuntimeException attempt(ResolvedPlugins coming, ResolvedPlugins gone, WorldSwap world) {
        host.catalog().setResolved(coming);
        try {
            for (LoadedPlugin plugin : swapped(coming)) {
                host.start(plugin, saved.getOrDefault(plugin.id(), Data.absent()));
            }
            rebuild(world, coming, gone);
            return null;
        } catch (RuntimeException e) {
            world.undo(classesOf(coming));
            host.stopAndWarn(ids::contains);
            return e;
        }
    }

    /** The world knows plugins only by id, so this adds their files to its errors. */
    private void rebuild(WorldSwap world, ResolvedPlugins coming, ResolvedPlugins gone) {
        try {
            world.rebuild(classesOf(gone));
        } catch (RuntimeException | Error e) {
            String where = swapped(coming).stream()
                    .map(plugin -> plugin.candidate().origin().source())
                    .collect(Collectors.joining(", ", " (reloading ", ")"));
            String message = (e instanceof Error ? PluginErrors.describe(e) : e.getMessage()) + where;
            throw e instanceof InputException
                    ? new InputException(Location.nowhere(), message, e)
                    : new IllegalStateException(message, e.getCause() == null ? e : e.getCause());
        }
    }

    private List<LoadedPlugin> swapped(ResolvedPlugins resolved) {
        return resolved.usable().stream()
                .filter(plugin -> ids.contains(plugin.id()))
                .toList();
    }

    private Predicate<Class<?>> classesOf(ResolvedPlugins resolved) {
        List<ClassLoader> loaders = swapped(resolved).stream()
                .flatMap(plugin -> plugin.loader().stream())
                .toList();
        return type -> type.getClassLoader() != null && loaders.contains(type.getClassLoader());
    }

    private static RuntimeException bothFailed(RuntimeException failure, RuntimeException relapse) {
        RuntimeException both = new IllegalStateException(
                failure.getMessage() + "\nThe old version could not start again, so neither runs: "
                        + relapse.getMessage(),
                failure.getCause() == null ? failure : failure.getCause());
        both.addSuppressed(relapse);
        return both;
    }
}
