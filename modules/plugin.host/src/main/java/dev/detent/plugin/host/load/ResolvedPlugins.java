package dev.detent.plugin.host.load;

import dev.detent.plugin.InputException;
import dev.detent.plugin.host.find.PluginCandidate;
import dev.detent.plugin.host.find.PluginDescriptor.PluginDependency;
import dev.detent.plugin.host.find.PluginOrigin;
import dev.detent.plugin.host.find.VersionRange;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Orders some plugins, checks their requirements and opens the usable ones. For one thread at a time. */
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
        refused.putAll(order.refused());
        Set<String> residents = residents(order.ordered());
        for (PluginCandidate plugin : order.ordered()) {
            try {
                checkRequirements(plugin);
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

    public Optional<LoadedPlugin> find(String id) {
        return Optional.ofNullable(usable.get(id));
    }

    /** Whether exactly this version of a plugin, from the same files, is among the usable ones. */
    public boolean contains(PluginCandidate version) {
        return find(version.id())
                .filter(plugin -> plugin.candidate().equals(version))
                .isPresent();
    }

    /** The ids of the usable outside plugins that have a file as their own or as a library. */
    public List<String> idsUsingFile(String file) {
        return usable.values().stream()
                .filter(plugin -> plugin.candidate().origin() instanceof PluginOrigin.Outside outside
                        && outside.files().stream().map(Path::toString).anyMatch(file::equals))
                .map(LoadedPlugin::id)
                .toList();
    }

    /** The unusable plugins, each with an error that names it and the cause. */
    public Map<PluginCandidate, InputException> refused() {
        return Collections.unmodifiableMap(refused);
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
                checkRequirements(plugin.candidate());
            } catch (InputException e) {
                usable.remove(plugin.id());
                refused.put(plugin.candidate(), e);
                dropped.add(plugin);
            }
        }
        return dropped;
    }

    private void checkRequirements(PluginCandidate plugin) {
        VersionRange sdk = plugin.descriptor().sdk();
        if (!sdk.isAny() && !sdk.contains(sdkVersion())) {
            throw new InputException(plugin + " is for Detent " + sdk + ", but this is Detent " + sdkVersion());
        }
        for (PluginDependency dependency : plugin.descriptor().dependencies()) {
            LoadedPlugin found = usable.get(dependency.id());
            if (found != null) {
                String version = found.candidate().descriptor().version();
                if (!dependency.versions().contains(version)) {
                    throw new InputException(plugin + " needs a version of \"" + dependency.id() + "\" in "
                            + dependency.versions() + ", but " + found.candidate() + " has version " + version);
                }
            } else if (dependency.required()) {
                throw new InputException(plugin + " requires plugin \"" + dependency.id() + "\", which is "
                        + whyUnusable(dependency.id()));
            }
        }
    }

    private String whyUnusable(String id) {
        return refused.entrySet().stream()
                .filter(entry -> entry.getKey().id().equals(id))
                .map(entry -> "unavailable: " + entry.getValue().getMessage())
                .findFirst()
                .orElse("missing");
    }

    /** The version of this SDK. */
    public static String sdkVersion() {
        try (InputStream file = Objects.requireNonNull(ResolvedPlugins.class.getResourceAsStream("sdk-version.txt"))) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private LoadedPlugin load(PluginCandidate plugin, boolean resident) {
        List<LoadedPlugin> dependencies = plugin.descriptor().dependencyIds().stream()
                .map(usable::get)
                .filter(Objects::nonNull)
                .toList();
        return new LoadedPlugin(plugin, dependencies, resident);
    }

    /** The resident plugins, with their dependencies: a resident plugin's classes stay linked to those for good. */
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
