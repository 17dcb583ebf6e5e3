package dev.detent.plugin.host.load;

import dev.detent.plugin.InputException;
import dev.detent.plugin.host.find.PluginCandidate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Some plugins, ordered and opened, and why the others among them are unusable. For one thread at a time. */
public final class ResolvedPlugins {
    private final Map<String, LoadedPlugin> usable = new LinkedHashMap<>();
    private final Map<PluginCandidate, InputException> refused = new LinkedHashMap<>();

    /**
     * Orders and opens plugins. None of their code runs.
     *
     * @param open those among them that are open already, by id
     */
    public ResolvedPlugins(List<PluginCandidate> candidates, Map<String, LoadedPlugin> open) {
        InstallOrder order = new InstallOrder(candidates);
        order.refused().forEach((plugin, problem) -> refused.put(plugin, new InputException(problem)));
        Set<String> residents = residents(order.ordered());
        for (PluginCandidate plugin : order.ordered()) {
            try {
                Requirements.check(plugin, this);
                LoadedPlugin loaded = open.get(plugin.id());
                usable.put(plugin.id(), loaded != null ? loaded : load(plugin, residents.contains(plugin.id())));
            } catch (InputException e) {
                refused.put(plugin, e);
            }
        }
    }

    /** The usable plugins, in the order of installing. */
    public List<LoadedPlugin> usable() {
        return List.copyOf(usable.values());
    }

    /** The usable plugin with an id. */
    public Optional<LoadedPlugin> find(String id) {
        return Optional.ofNullable(usable.get(id));
    }

    /** The others, each with an error that names it and the cause. */
    public Map<PluginCandidate, InputException> refused() {
        return Collections.unmodifiableMap(refused);
    }

    /** Why the plugin with an id was refused, if it was. */
    public Optional<String> problemOf(String id) {
        return refused.entrySet().stream()
                .filter(entry -> entry.getKey().id().equals(id))
                .map(entry -> String.valueOf(entry.getValue().getMessage()))
                .findFirst();
    }

    /**
     * Refuses a plugin that has failed, and those that require it.
     *
     * @return them all, in order and still open
     */
    public List<LoadedPlugin> drop(LoadedPlugin failed, RuntimeException failure) {
        List<LoadedPlugin> dropped = new ArrayList<>(List.of(failed));
        usable.remove(failed.id());
        refused.put(failed.candidate(), new InputException(String.valueOf(failure.getMessage())));
        for (LoadedPlugin plugin : usable()) {
            try {
                Requirements.check(plugin.candidate(), this);
            } catch (InputException e) {
                usable.remove(plugin.id());
                refused.put(plugin.candidate(), e);
                dropped.add(plugin);
            }
        }
        return dropped;
    }

    private LoadedPlugin load(PluginCandidate plugin, boolean resident) {
        List<LoadedPlugin> dependencies = plugin.descriptor().dependencyIds().stream()
                .map(usable::get)
                .filter(Objects::nonNull)
                .toList();
        return new LoadedPlugin(plugin, dependencies, resident);
    }

    /** A resident plugin's classes are linked to those of its dependencies for good. */
    private static Set<String> residents(List<PluginCandidate> ordered) {
        Set<String> residents = new HashSet<>();
        for (int i = ordered.size() - 1; i >= 0; i--) {
            PluginCandidate plugin = ordered.get(i);
            if (plugin.isResident() || residents.contains(plugin.id())) {
                residents.add(plugin.id());
                residents.addAll(plugin.descriptor().dependencyIds());
            }
        }
        return residents;
    }
}
