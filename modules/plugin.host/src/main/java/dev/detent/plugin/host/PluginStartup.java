package dev.detent.plugin.host;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.host.load.LoadedPlugin;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Installs a catalog's plugins for the first time, and either stops at a broken one or goes on without it. */
final class PluginStartup {
    private final InstalledPlugins host;
    private final PluginCatalog catalog;
    private final @Nullable BiConsumer<String, RuntimeException> onBroken;

    PluginStartup(InstalledPlugins host, @Nullable BiConsumer<String, RuntimeException> onBroken) {
        this.host = host;
        this.onBroken = onBroken;
        catalog = host.catalog();
    }

    void run(Data settings) {
        reportUnusable();
        makeProviders();
        checkIds(settings);
        for (Optional<LoadedPlugin> next = waiting(); next.isPresent(); next = waiting()) {
            install(next.get());
        }
    }

    private void reportUnusable() {
        Map<String, String> idsByProblem = new LinkedHashMap<>();
        for (PluginInfo plugin : catalog.plugins()) {
            plugin.problem().ifPresent(problem -> idsByProblem.putIfAbsent(problem, plugin.id()));
        }
        if (onBroken != null) {
            idsByProblem.forEach((problem, id) -> onBroken.accept(id, new InputException(problem)));
        } else if (!idsByProblem.isEmpty()) {
            throw new InputException(String.join("\n", idsByProblem.keySet()));
        }
    }

    /** The program's own are made on demand, unless a broken one must be known in time to leave it out. */
    private void makeProviders() {
        for (LoadedPlugin plugin : catalog.resolved().usable()) {
            try {
                if (!catalog.wasLeftOut(plugin.id())) {
                    plugin.makeProviders();
                }
            } catch (InputException e) {
                leaveOut(plugin.id(), e);
            }
        }
        if (onBroken != null) {
            catalog.builtInServices().forEach(service -> catalog.providers(service, this::leaveOut));
        }
    }

    private void checkIds(Data settings) {
        List<String> ids =
                catalog.resolved().usable().stream().map(LoadedPlugin::id).toList();
        for (String id : settings.keys()) {
            if (!ids.contains(id) && !catalog.wasLeftOut(id)) {
                InputException unknown =
                        Data.of(id).at(settings.get(id).keyLocation()).unknown("plugin", ids);
                if (!catalog.hasUnreadableFiles()) {
                    throw new InputException(
                            unknown.getMessage() + " (if it is an outside plugin, add it with --plugins)");
                }
                host.engine().warn(String.valueOf(unknown.getMessage()));
            }
        }
    }

    private Optional<LoadedPlugin> waiting() {
        return catalog.resolved().usable().stream()
                .filter(plugin -> !host.isInstalled(plugin.id()))
                .findFirst();
    }

    private void install(LoadedPlugin plugin) {
        try {
            host.start(plugin, Data.absent());
        } catch (RuntimeException e) {
            // The program's own plugins refuse a wrong scene or flag in this way, and no run can do without them.
            if (e instanceof InputException && !plugin.candidate().isOutside()) {
                throw e;
            }
            List<LoadedPlugin> gone = leaveOut(plugin.id(), e);
            if (gone.stream().anyMatch(lost -> !host.holdersOf(lost.candidate()).isEmpty())) {
                // An earlier plugin has taken its providers, and can give them up only by starting again.
                host.stopAndWarn(id -> true);
                catalog.clearProviders();
            }
        }
    }

    private List<LoadedPlugin> leaveOut(String id, RuntimeException failure) {
        if (onBroken == null) {
            throw failure;
        }
        onBroken.accept(id, failure);
        List<LoadedPlugin> gone = catalog.drop(id, failure);
        for (LoadedPlugin dependent : gone) {
            if (!dependent.id().equals(id)) {
                onBroken.accept(
                        dependent.id(),
                        requireNonNull(catalog.resolved().refused().get(dependent.candidate())));
            }
        }
        return gone;
    }
}
