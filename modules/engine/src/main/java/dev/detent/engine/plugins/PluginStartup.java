package dev.detent.engine.plugins;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.host.PluginCatalog;
import dev.detent.plugin.host.PluginInfo;
import dev.detent.plugin.host.load.LoadedPlugin;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Installs all plugins when an engine starts. A broken plugin either stops the start or is left out. */
public final class PluginStartup {
    private final PluginCatalog catalog;
    private final InstalledPlugins plugins;
    private final Consumer<String> warnings;
    private final @Nullable BiConsumer<String, RuntimeException> onBroken;

    /** {@code onBroken} takes the id and the failure of each plugin that is left out; null leaves none out. */
    public PluginStartup(
            PluginCatalog catalog,
            InstalledPlugins plugins,
            Consumer<String> warnings,
            @Nullable BiConsumer<String, RuntimeException> onBroken) {
        this.catalog = catalog;
        this.plugins = plugins;
        this.warnings = warnings;
        this.onBroken = onBroken;
    }

    /**
     * Installs every plugin, in order. If one fails, those before it stay installed until they are closed.
     *
     * @throws InputException if a plugin is unusable, or its settings are wrong
     * @throws IllegalStateException if a plugin's own code throws
     */
    public void installAll() {
        reportUnusable();
        makeProviders();
        checkSettingIds(plugins.settings());
        for (Optional<LoadedPlugin> next = nextToInstall(); next.isPresent(); next = nextToInstall()) {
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

    /** Built-in plugins' providers are made on demand, unless a broken one must be found in time to be left out. */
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

    private void checkSettingIds(Data settings) {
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
                warnings.accept(String.valueOf(unknown.getMessage()));
            }
        }
    }

    private Optional<LoadedPlugin> nextToInstall() {
        return catalog.resolved().usable().stream()
                .filter(plugin -> !plugins.contains(plugin.id()))
                .findFirst();
    }

    private void install(LoadedPlugin plugin) {
        try {
            plugins.install(plugin, Data.absent());
        } catch (RuntimeException e) {
            // This is how a built-in plugin refuses a wrong scene or flag, so it is no reason to leave the plugin out.
            if (e instanceof InputException && !plugin.candidate().isOutside()) {
                throw e;
            }
            List<LoadedPlugin> dropped = leaveOut(plugin.id(), e);
            if (dropped.stream()
                    .anyMatch(lost -> !plugins.holdersOf(lost.candidate()).isEmpty())) {
                // An earlier plugin holds a dropped plugin's providers, and can give them up only by installing again.
                plugins.stopWithWarnings(id -> true);
                catalog.clearProviders();
            }
        }
    }

    private List<LoadedPlugin> leaveOut(String id, RuntimeException failure) {
        if (onBroken == null) {
            throw failure;
        }
        onBroken.accept(id, failure);
        List<LoadedPlugin> dropped = catalog.drop(id, failure);
        for (LoadedPlugin dependent : dropped) {
            if (!dependent.id().equals(id)) {
                onBroken.accept(
                        dependent.id(),
                        requireNonNull(catalog.resolved().refused().get(dependent.candidate())));
            }
        }
        return dropped;
    }
}
