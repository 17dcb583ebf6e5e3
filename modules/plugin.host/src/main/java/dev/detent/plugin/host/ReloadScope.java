package dev.detent.plugin.host;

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

/** Works out which plugins must be swapped with a changed one, and refuses if one of them cannot be. */
final class ReloadScope {
    private final InstalledPlugins host;
    private final ResolvedPlugins running;
    private final Map<String, List<PluginCandidate>> onDisk;
    private final PluginCandidate changed;
    private final Set<String> ids = new LinkedHashSet<>();

    ReloadScope(InstalledPlugins host, Map<String, List<PluginCandidate>> onDisk, PluginCandidate changed) {
        this.host = host;
        this.onDisk = onDisk;
        this.changed = changed;
        running = host.catalog().resolved();
        add(changed.id(), "it");
    }

    Set<String> ids() {
        return ids;
    }

    /** Opens the versions on disk of the plugins in scope, beside the running ones of all others. */
    ResolvedPlugins lineUp() {
        List<PluginCandidate> candidates = new ArrayList<>();
        Map<String, LoadedPlugin> kept = new HashMap<>();
        for (LoadedPlugin plugin : running.usable()) {
            if (!ids.contains(plugin.id())) {
                candidates.add(plugin.candidate());
                kept.put(plugin.id(), plugin);
            }
        }
        ids.forEach(id -> candidates.addAll(onDisk.getOrDefault(id, List.of())));
        return new ResolvedPlugins(candidates, kept);
    }

    /** The subject says how the plugin comes into it, as the start of a sentence. */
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
                    + old.orElseThrow().candidate().origin().source());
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
            host.holdersOf(version)
                    .forEach((holder, type) ->
                            add(holder, "plugin \"" + holder + "\" holds the " + type + " of \"" + id + "\", and"));
        }
    }

    private InputException refusal(String reason) {
        return new InputException(changed + " cannot be reloaded: " + reason);
    }
}
