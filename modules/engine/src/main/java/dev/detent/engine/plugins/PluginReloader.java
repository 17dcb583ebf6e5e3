package dev.detent.engine.plugins;

import dev.detent.engine.plugins.ReloadScope.PluginVersions;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.plugin.host.PluginCatalog;
import dev.detent.plugin.host.find.PluginCandidate;
import dev.detent.plugin.host.find.PluginFileWatcher;
import dev.detent.plugin.host.find.PluginPathScanner;
import dev.detent.plugin.host.find.PluginScanResult;
import dev.detent.plugin.host.load.InstallOrder;
import dev.detent.plugin.host.load.LoadedPlugin;
import dev.detent.plugin.host.load.PluginErrors;
import dev.detent.world.runtime.ComponentReloader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reloads the outside plugins whose files have changed. {@link #reloadChanged} finds them, and {@link #reload} has the
 * steps of one reload. For the game thread, between frames.
 */
public final class PluginReloader implements AutoCloseable {
    private final PluginCatalog catalog;
    private final InstalledPlugins plugins;
    private final EngineSystems engine;
    private final ComponentReloader simulatedComponents;
    private final ComponentReloader cosmeticComponents;

    /** Versions that no longer run. They stay open for one more frame, which runs the work that they had queued. */
    private final List<LoadedPlugin> unloaded = new ArrayList<>();

    private long handledStamp;
    private @Nullable PluginFileWatcher watcher;

    /**
     * The result of one attempt to reload a changed plugin.
     *
     * @param plugins the ids of the reloaded plugins or, after a failure, of the changed one if it is known
     */
    public record ReloadResult(List<String> plugins, Optional<RuntimeException> failure) {}

    public PluginReloader(PluginCatalog catalog, InstalledPlugins plugins, EngineSystems engine) {
        this.catalog = catalog;
        this.plugins = plugins;
        this.engine = engine;
        simulatedComponents = new ComponentReloader(engine.world(), engine.warnings());
        cosmeticComponents = new ComponentReloader(engine.presenter().cosmetics(), engine.warnings());
        handledStamp = catalog.stamp();
    }

    /** Starts a thread that looks for changed files. */
    public void watch() {
        watcher = new PluginFileWatcher(catalog.paths(), handledStamp);
    }

    /** Whether that thread has seen a change since this was last asked. */
    public boolean takeChange() {
        return watcher != null && watcher.takeChange();
    }

    /** If any file has changed since the last call, reloads each plugin whose files differ from the running ones. */
    public List<ReloadResult> reloadChanged() {
        long stamp = PluginPathScanner.stamp(catalog.paths());
        if (stamp == handledStamp) {
            return List.of();
        }
        handledStamp = stamp;
        closeUnloaded();

        PluginScanResult scan = new PluginScanResult();
        PluginPathScanner.scan(catalog.paths(), scan);
        List<ReloadResult> results = new ArrayList<>();
        List<PluginCandidate> onDisk = new ArrayList<>(scan.candidates());
        scan.unreadable().forEach((file, problem) -> {
            List<String> damaged = catalog.resolved().idsUsingFile(file);
            onDisk.removeIf(plugin -> damaged.contains(plugin.id()));
            results.add(new ReloadResult(damaged, Optional.of(new InputException(problem))));
        });
        InstallOrder order = new InstallOrder(onDisk);
        order.refused().forEach((plugin, problem) -> addFailure(results, plugin, problem));
        for (PluginCandidate plugin : order.ordered()) {
            try {
                // An unchanged plugin is skipped, and so is one that was just reloaded with its dependency.
                if (!catalog.resolved().contains(plugin)) {
                    List<String> ids = reload(new ReloadScope(plugin, onDisk, catalog.resolved(), plugins));
                    results.add(new ReloadResult(ids, Optional.empty()));
                }
            } catch (RuntimeException e) {
                addFailure(results, plugin, e);
            }
        }
        return results;
    }

    /** Closes the files of the versions that no longer run. Call it after each frame. */
    public void closeUnloaded() {
        if (!unloaded.isEmpty()) {
            unloaded.forEach(LoadedPlugin::close);
            unloaded.clear();
        }
    }

    @Override
    public void close() {
        if (watcher != null) {
            watcher.close();
        }
        closeUnloaded();
    }

    /**
     * Replaces the plugins in a scope, and returns their ids in install order. Two versions are never installed at
     * once, since they could contend for a port or a file. So if the new ones fail, the old ones are started again.
     */
    private List<String> reload(ReloadScope scope) {
        // 1. Open the new versions, and check all that can be checked while the old ones still run.
        PluginVersions old = scope.runningVersions();
        PluginVersions next = scope.openNewVersions();
        // They count as unloaded until step 6, so that any failure closes them.
        unloaded.addAll(next.plugins());
        check(next, old);

        // 2. Save. The components save themselves in the next step, before any of them ends.
        PrerequisiteRelinker prerequisites = new PrerequisiteRelinker(List.of(
                engine.scheduler().registryForWorld(),
                engine.presenter().scheduler().registryForWorld()));
        Map<String, Data> states = new HashMap<>();
        old.ids().forEach(id -> states.put(id, plugins.save(id)));

        // 3. Stop the old versions.
        long lastActorToKeep = stop(old);

        try {
            // 4. Start the new versions, and rebuild their components.
            start(next, states);
            rebuildComponents(next, old, prerequisites);
        } catch (RuntimeException failure) {
            // 5. Roll back: remove what the new versions made, and start the old ones from the same states.
            lastActorToKeep = undoStart(next, lastActorToKeep);
            try {
                old.plugins().forEach(LoadedPlugin::clearProviders);
                start(old, states);
                rebuildComponents(old, next, prerequisites);
            } catch (RuntimeException rollbackFailure) {
                // With no commit, the components' saved states wait for the next reload.
                undoStart(old, lastActorToKeep);
                throw neitherRuns(failure, rollbackFailure);
            }
            commit(prerequisites);
            throw failure;
        }

        // 6. Commit.
        unloaded.removeAll(next.plugins());
        unloaded.addAll(old.plugins());
        commit(prerequisites);
        return next.plugins().stream().map(LoadedPlugin::id).toList();
    }

    private static void check(PluginVersions next, PluginVersions old) {
        if (!next.all().refused().isEmpty()) {
            throw next.all().refused().values().iterator().next();
        }
        for (LoadedPlugin plugin : next.plugins()) {
            old.all().find(plugin.id()).ifPresent(plugin::requireNoMissingClasses);
            plugin.makeProviders();
        }
    }

    /** Ends the versions' components and then stops the plugins. Returns the id of the newest actor in between. */
    private long stop(PluginVersions versions) {
        createWaitingCosmeticActors();
        engine.scene().markComponentsOutdated(versions.ids());
        inEachWorld(components -> components.saveAndEnd(versions.classes()));
        long lastActor = engine.world().lastActorId();
        plugins.stopWithWarnings(versions.ids()::contains);
        engine.presenter().releaseFunctionsOf(versions.classes());
        return lastActor;
    }

    private void start(PluginVersions versions, Map<String, Data> states) {
        catalog.setResolved(versions.all());
        for (LoadedPlugin plugin : versions.plugins()) {
            plugins.install(plugin, states.getOrDefault(plugin.id(), Data.absent()));
        }
    }

    private void rebuildComponents(PluginVersions started, PluginVersions stopped, PrerequisiteRelinker prerequisites) {
        try {
            engine.scene().rereadComponents(started.ids(), plugins.componentTypes());
            // A plugin may have spawned some as it stopped.
            createWaitingCosmeticActors();
            inEachWorld(components -> components.recreate(stopped.classes()).forEach(prerequisites::add));
        } catch (RuntimeException | Error e) {
            // The scene and the world know plugins only by id, so their errors lack the files.
            String cause = e instanceof Error ? PluginErrors.describe(e) : e.getMessage();
            String message = cause + " (reloading " + started.files() + ")";
            throw e instanceof InputException
                    ? new InputException(Location.nowhere(), message, e)
                    : new IllegalStateException(message, causeOrSelf(e));
        }
    }

    /** Destroys the actors that failed versions have spawned, and then does what {@link #stop} does. */
    private long undoStart(PluginVersions failed, long lastActorToKeep) {
        engine.world().destroyActorsNewerThan(lastActorToKeep, engine.warnings());
        return stop(failed);
    }

    private void commit(PrerequisiteRelinker prerequisites) {
        inEachWorld(ComponentReloader::commit);
        prerequisites.relink(engine.warnings());
    }

    private void inEachWorld(Consumer<ComponentReloader> step) {
        step.accept(simulatedComponents);
        engine.presenter().runRestricted(() -> step.accept(cosmeticComponents));
    }

    /** Left for the next presentation, they would get components of a version that no longer runs. */
    private void createWaitingCosmeticActors() {
        try {
            engine.presenter().updateCosmeticActors();
        } catch (RuntimeException | LinkageError e) {
            engine.warnings().accept(String.valueOf(e.getMessage()));
        }
    }

    private static RuntimeException neitherRuns(RuntimeException failure, RuntimeException rollbackFailure) {
        RuntimeException both = new IllegalStateException(
                failure.getMessage() + "\nThe old version could not start again, so neither runs: "
                        + rollbackFailure.getMessage(),
                causeOrSelf(failure));
        both.addSuppressed(rollbackFailure);
        return both;
    }

    private static Throwable causeOrSelf(Throwable failure) {
        return Objects.requireNonNullElse(failure.getCause(), failure);
    }

    /** Plugins that changed together can fail for the same cause, which is reported only once. */
    private static void addFailure(List<ReloadResult> results, PluginCandidate plugin, RuntimeException failure) {
        if (results.stream()
                .flatMap(result -> result.failure().stream())
                .noneMatch(known -> Objects.equals(known.getMessage(), failure.getMessage()))) {
            results.add(new ReloadResult(List.of(plugin.id()), Optional.of(failure)));
        }
    }
}
