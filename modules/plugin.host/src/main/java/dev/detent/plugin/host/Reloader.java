package dev.detent.plugin.host;

import dev.detent.plugin.InputException;
import dev.detent.plugin.host.find.PluginCandidate;
import dev.detent.plugin.host.find.PluginFileWatcher;
import dev.detent.plugin.host.find.PluginOrigin;
import dev.detent.plugin.host.find.PluginPathScanner;
import dev.detent.plugin.host.find.PluginScanResult;
import dev.detent.plugin.host.load.InstallOrder;
import dev.detent.plugin.host.load.LoadedPlugin;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds what has changed at a host's plugin paths, and reloads it. For the game thread, between frames. */
public final class Reloader implements AutoCloseable {
    private final InstalledPlugins host;
    private final PluginCatalog catalog;

    /** These stay open for one more frame, in which work that they handed to the executor still runs. */
    private final List<LoadedPlugin> unloaded = new ArrayList<>();

    private long handledStamp;
    private @Nullable PluginFileWatcher watcher;

    /** Reloads nothing until it is asked to. */
    public Reloader(InstalledPlugins host) {
        this.host = host;
        catalog = host.catalog();
        handledStamp = catalog.stamp();
    }

    /** Starts a thread that looks for changes. */
    public void watch() {
        watcher = new PluginFileWatcher(catalog.paths(), handledStamp);
    }

    /** Whether the watching thread has seen files change and come to rest, since this was last asked. */
    public boolean takeChange() {
        return watcher != null && watcher.takeChange();
    }

    /** Reloads each plugin whose files differ from those that it runs from, if any file has changed since last time. */
    public List<ReloadOutcome> reload() {
        long stamp = PluginPathScanner.stamp(catalog.paths());
        if (stamp == handledStamp) {
            return List.of();
        }
        handledStamp = stamp;
        closeUnloaded();
        PluginScanResult scan = new PluginScanResult();
        PluginPathScanner.scan(catalog.paths(), scan);
        List<ReloadOutcome> outcomes = new ArrayList<>();
        scan.unreadable()
                .forEach((source, problem) ->
                        outcomes.add(new ReloadOutcome(usersOf(source), Optional.of(new InputException(problem)))));
        List<String> damaged =
                outcomes.stream().flatMap(outcome -> outcome.plugins().stream()).toList();
        List<PluginCandidate> whole = scan.candidates().stream()
                .filter(found -> !damaged.contains(found.id()))
                .toList();
        Map<String, List<PluginCandidate>> onDisk = whole.stream().collect(Collectors.groupingBy(PluginCandidate::id));
        InstallOrder order = new InstallOrder(whole);
        order.refused().forEach((plugin, problem) -> addFailure(outcomes, plugin, new InputException(problem)));
        for (PluginCandidate found : order.ordered()) {
            if (catalog.resolved()
                    .find(found.id())
                    .filter(plugin -> plugin.candidate().equals(found))
                    .isEmpty()) {
                try {
                    List<String> ids = new Swap(host, new ReloadScope(host, onDisk, found)).run(unloaded::add);
                    outcomes.add(new ReloadOutcome(ids, Optional.empty()));
                } catch (RuntimeException e) {
                    addFailure(outcomes, found, e);
                }
            }
        }
        return outcomes;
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

    private List<String> usersOf(String file) {
        return catalog.resolved().usable().stream()
                .filter(plugin -> plugin.candidate().origin() instanceof PluginOrigin.Outside outside
                        && outside.files().stream().map(Path::toString).anyMatch(file::equals))
                .map(LoadedPlugin::id)
                .toList();
    }

    /** Plugins that changed together can fail for one cause, which is told once. */
    private static void addFailure(List<ReloadOutcome> outcomes, PluginCandidate plugin, RuntimeException failure) {
        if (outcomes.stream()
                .flatMap(outcome -> outcome.failure().stream())
                .noneMatch(known -> Objects.equals(known.getMessage(), failure.getMessage()))) {
            outcomes.add(new ReloadOutcome(List.of(plugin.id()), Optional.of(failure)));
        }
    }
}
