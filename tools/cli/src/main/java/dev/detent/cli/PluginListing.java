package dev.detent.cli;

import dev.detent.cli.trial.PluginTrialStart;
import dev.detent.physics.PhysicsBackend;
import dev.detent.plugin.Backend;
import dev.detent.plugin.BackendChoice;
import dev.detent.plugin.Data;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.Provider;
import dev.detent.plugin.host.PluginCatalog;
import dev.detent.plugin.host.PluginInfo;
import dev.detent.render.RenderBackend;
import dev.detent.render.WindowSystem;
import dev.detent.world.ComponentType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * Lists plugins with their backends and component types, for {@code detent plugins}. It instantiates each provider, and
 * asks each backend whether it can run.
 */
final class PluginListing {
    private final PluginCatalog catalog;
    private final Map<String, String> faults = new TreeMap<>();

    private PluginListing(PluginCatalog catalog) {
        this.catalog = catalog;
    }

    /** Returns the listing. The trial has the failures and the types that show only when plugins are installed. */
    static Data of(PluginCatalog catalog, PluginTrialStart trial) {
        PluginListing listing = new PluginListing(catalog);
        listing.faults.putAll(trial.failures());
        // A broken file without an id is listed by the catalog already.
        listing.faults.remove("");
        // This lists nothing, but finds the plugins whose constructors throw.
        listing.describe(Plugin.class, plugin -> Data.object());
        List<Data> backends = new ArrayList<>(listing.describe(PhysicsBackend.class, it -> backend("physics", it)));
        backends.addAll(listing.describe(RenderBackend.class, it -> backend("render", it)));
        backends.addAll(listing.describe(WindowSystem.class, it -> backend("window", it)));
        List<Data> types = listing.describe(ComponentType.class, it -> componentType(it.name(), it.keys()));
        for (PluginTrialStart.AddedType added : trial.addedTypes()) {
            types.add(componentType(added.name(), added.keys())
                    .put("plugin", Data.of(added.plugin()))
                    .build());
        }
        return Data.object()
                .put("format", Data.of(1))
                .put("plugins", Data.list(listing.plugins()))
                .put("backends", Data.list(backends))
                .put("componentTypes", Data.list(types))
                .build();
    }

    private <T> List<Data> describe(Class<T> service, Function<T, Data.ObjectBuilder> describer) {
        List<Data> entries = new ArrayList<>();
        for (Provider<T> provider :
                catalog.providers(service, (id, fault) -> faults.put(id, String.valueOf(fault.getMessage())))) {
            if (faults.containsKey(provider.pluginId())) {
                continue;
            }
            try {
                entries.add(describer
                        .apply(provider.get())
                        .put("plugin", Data.of(provider.pluginId()))
                        .build());
            } catch (RuntimeException | LinkageError e) {
                faults.put(provider.pluginId(), provider.get().getClass().getName() + " threw " + e);
            }
        }
        return entries;
    }

    private List<Data> plugins() {
        List<PluginInfo> plugins = new ArrayList<>(catalog.plugins());
        faults.forEach((id, fault) -> {
            if (plugins.stream().noneMatch(plugin -> plugin.id().equals(id))) {
                plugins.add(PluginInfo.broken(id, "", fault));
            }
        });
        return plugins.stream().map(this::plugin).toList();
    }

    private Data plugin(PluginInfo plugin) {
        Data.ObjectBuilder entry = Data.object()
                .put("id", Data.of(plugin.id()))
                .put("version", Data.of(plugin.version()))
                .put("source", Data.of(plugin.source()))
                .put("requires", strings(plugin.requires()))
                .put("libraries", strings(plugin.libraries()))
                .put("resident", Data.of(plugin.resident()));
        return withAvailability(entry, plugin.problem().or(() -> Optional.ofNullable(faults.get(plugin.id()))))
                .build();
    }

    private static Data.ObjectBuilder backend(String kind, Backend backend) {
        Data.ObjectBuilder entry =
                Data.object().put("id", Data.of(backend.id())).put("kind", Data.of(kind));
        return withAvailability(entry, BackendChoice.probe(backend));
    }

    private static Data.ObjectBuilder componentType(String name, Set<String> keys) {
        return Data.object().put("name", Data.of(name)).put("keys", strings(new TreeSet<>(keys)));
    }

    private static Data.ObjectBuilder withAvailability(Data.ObjectBuilder entry, Optional<String> reason) {
        return entry.put("available", Data.of(reason.isEmpty()))
                .put("reason", reason.map(Data::of).orElse(Data.absent()));
    }

    private static Data strings(Collection<String> strings) {
        return Data.list(strings.stream().map(Data::of).toList());
    }
}
