package dev.detent.engine.plugins;

import dev.detent.plugin.InputException;
import dev.detent.plugin.host.find.PluginCandidate;
import dev.detent.plugin.host.load.LoadedPlugin;
import dev.detent.plugin.host.load.ResolvedPlugins;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The plugins that one reload replaces: the changed one, and all that depend on it or hold its providers or services.
 * The constructor throws {@link InputException} if one of them cannot be reloaded.
 */
final class ReloadScope {
    private final PluginCandidate changed;
    private final Map<String, List<PluginCandidate>> onDisk;
    private final ResolvedPlugins running;
    private final InstalledPlugins installed;
    private final Set<String> ids = new LinkedHashSet<>();

    ReloadScope(
            PluginCandidate changed,
            List<PluginCandidate> onDisk,
            ResolvedPlugins running,
            InstalledPlugins installed) {
        this.changed = changed;
        this.onDisk = onDisk.stream().collect(Collectors.groupingBy(PluginCandidate::id));
        this.running = running;
        this.installed = installed;
        add(changed.id(), "it");
    }

    PluginVersions runningVersions() {
        return new PluginVersions(ids, running);
    }

    /** Opens the files on disk of the plugins in scope. All other plugins keep their running versions. */
    PluginVersions openNewVersions() {
        List<PluginCandidate> candidates = new ArrayList<>();
        Map<String, LoadedPlugin> kept = new HashMap<>();
        for (LoadedPlugin plugin : running.usable()) {
            if (!ids.contains(plugin.id())) {
                candidates.add(plugin.candidate());
                kept.put(plugin.id(), plugin);
            }
        }
        ids.forEach(id -> candidates.addAll(onDisk.getOrDefault(id, List.of())));
        return new PluginVersions(ids, new ResolvedPlugins(candidates, kept));
    }

    /** The {@code subject} starts the sentence of a refusal, and says why the plugin is in scope. */
    private void add(String id, String subject) {
        if (!ids.add(id)) {
            return;
        }
        Optional<LoadedPlugin> old = running.find(id);
        List<PluginCandidate> versions = new ArrayList<>(onDisk.getOrDefault(id, List.of()));
        if (old.isPresent() && !old.get().candidate().isOutside()) {
            throw refusal(subject + " is part of the program; restart to use the change");
        }
        if (versions.isEmpty()) {
            throw refusal(subject + " is no longer whole at "
                    + old.orElseThrow().candidate().source());
        }
        if (old.filter(LoadedPlugin::isResident).isPresent()
                || versions.stream().anyMatch(PluginCandidate::isResident)) {
            throw refusal(subject + " is resident; restart to use the change");
        }
        for (LoadedPlugin other : running.usable()) {
            if (other.candidate().descriptor().dependencyIds().contains(id)) {
                add(other.id(), "plugin \"" + other.id() + "\" depends on \"" + id + "\", and");
            }
        }
        old.ifPresent(plugin -> versions.add(plugin.candidate()));
        for (PluginCandidate version : versions) {
            installed
                    .holdersOf(version)
                    .forEach((holder, type) ->
                            add(holder, "plugin \"" + holder + "\" holds the " + type + " of \"" + id + "\", and"));
        }
    }

    private InputException refusal(String reason) {
        return new InputException(changed + " cannot be reloaded: " + reason);
    }

    /**
     * Either the old or the new versions of the plugins in a scope.
     *
     * @param all these versions together with the plugins that are out of scope
     */
    record PluginVersions(Set<String> ids, ResolvedPlugins all) {
        /** The versions, in install order. */
        List<LoadedPlugin> plugins() {
            return all.usable().stream()
                    .filter(plugin -> ids.contains(plugin.id()))
                    .toList();
        }

        /** Tests whether a class comes from one of the versions. */
        Predicate<Class<?>> classes() {
            List<ClassLoader> loaders = plugins().stream()
                    .flatMap(plugin -> plugin.loader().stream())
                    .toList();
            return type -> type.getClassLoader() != null && loaders.contains(type.getClassLoader());
        }

        String files() {
            return plugins().stream().map(plugin -> plugin.candidate().source()).collect(Collectors.joining(", "));
        }
    }
}
