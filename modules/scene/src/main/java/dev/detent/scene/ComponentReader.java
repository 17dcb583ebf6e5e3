package dev.detent.scene;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Provider;
import dev.detent.plugin.Services;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentSpec;
import dev.detent.world.ComponentType;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Reads component entries, each through the type that it names. */
final class ComponentReader {
    private static final Set<String> COMMON_KEYS = Set.of("type", "name", "tick");

    private final Map<String, Provider<ComponentType>> types;
    private final Services services;
    private final Set<String> templates;
    private final Set<String> levels;

    ComponentReader(
            List<Provider<ComponentType>> providers,
            Services services,
            Collection<String> templates,
            Collection<String> levels) {
        this.services = services;
        this.templates = new HashSet<>(templates);
        this.levels = new HashSet<>(levels);
        types = Provider.byName("component type", providers, ComponentType::name);
    }

    /** The same reader with other types. */
    ComponentReader with(List<Provider<ComponentType>> providers) {
        return new ComponentReader(providers, services, templates, levels);
    }

    /** Whether an entry is well formed as far as its type, and that type is unknown. */
    boolean lacksTypeOf(Data entry) {
        return entry.kind() == Data.Kind.OBJECT
                && entry.get("type").kind() == Data.Kind.STRING
                && !types.containsKey(entry.get("type").asString());
    }

    /** Reads a component that has no entry, as if the keys of its saved state that its type knows were one. */
    Optional<ComponentSpec> remake(ComponentSpec old, Data state) {
        Provider<ComponentType> provider = types.get(old.type());
        return provider == null ? Optional.empty() : ask(provider, type -> remake(provider, old, state));
    }

    private Optional<ComponentSpec> remake(Provider<ComponentType> provider, ComponentSpec old, Data state) {
        ComponentType type = provider.get();
        Data.ObjectBuilder entry = Data.object().put("type", Data.of(old.type()));
        if (state.kind() == Data.Kind.OBJECT) {
            state.keys().stream().filter(type.keys()::contains).forEach(key -> entry.put(key, state.get(key)));
        }
        ComponentFactory factory;
        try {
            factory = factory(provider, new Definition(entry.build(), old.type() + " built in code"));
        } catch (InputException e) {
            return Optional.empty();
        }
        ComponentSpec spec = ComponentSpec.of(old.type(), type.componentClass(), factory)
                .named(old.name())
                .ownedBy(old.owner())
                .ticking(old.tick().orElseGet(type::defaultTick));
        for (Data prerequisite : old.prerequisites()) {
            spec = spec.after(prerequisite);
        }
        return Optional.of(spec);
    }

    String templateName(Data name) {
        return known("template", name, templates);
    }

    private static String known(String kind, Data name, Set<String> names) {
        if (!names.contains(name.asString())) {
            throw name.unknown(kind, names);
        }
        return name.asString();
    }

    /** The owner is what errors call the entry's actor or template. The spec gets its factory through a wrapping. */
    ComponentSpec read(Data entry, String owner, UnaryOperator<ComponentFactory> wrapping) {
        Provider<ComponentType> provider = typeOf(entry, owner);
        return ask(provider, type -> read(provider, entry, owner, wrapping));
    }

    /** Calls a type's methods with its plugin's context class loader. */
    static <T> T ask(Provider<ComponentType> provider, Function<ComponentType, T> question) {
        ComponentType type = provider.get();
        ClassLoader previous = ContextLoader.enter(type);
        try {
            return question.apply(type);
        } finally {
            ContextLoader.leave(previous);
        }
    }

    private ComponentSpec read(
            Provider<ComponentType> provider, Data entry, String owner, UnaryOperator<ComponentFactory> wrapping) {
        ComponentType type = provider.get();
        String what = type.name() + " of " + owner;
        Set<String> keys = new HashSet<>(COMMON_KEYS);
        keys.addAll(type.keys());
        entry.allowKeys(what, keys);

        ComponentFactory factory = wrapping.apply(factory(provider, new Definition(entry, what)));
        ComponentSpec spec = ComponentSpec.of(type.name(), type.componentClass(), factory)
                .named(entry.get("name").isPresent() ? entry.get("name") : entry.get("type"))
                .ownedBy(provider.pluginId())
                // A TickSpec that nothing else has, so that a reload can tell when a copy was given an equal one.
                .ticking(type.defaultTick().ownedBy(provider.pluginId()));
        return entry.get("tick").isPresent() ? TickReader.apply(entry.get("tick"), type, what, spec) : spec;
    }

    private Provider<ComponentType> typeOf(Data entry, String owner) {
        if (entry.kind() != Data.Kind.OBJECT) {
            throw entry.error("a component must be an object, such as { \"type\": \"spin\" }, but is " + entry);
        }
        Data name = entry.get("type");
        if (!name.isPresent()) {
            Set<String> anyKey = new HashSet<>(COMMON_KEYS);
            types.values().forEach(type -> anyKey.addAll(ask(type, ComponentType::keys)));
            entry.allowKeys("a component of " + owner, anyKey);
            throw entry.error("a component of " + owner + " has no \"type\"");
        }
        Provider<ComponentType> provider = types.get(name.asString());
        if (provider == null) {
            throw new InputException(name.unknown("component type", types.keySet())
                            .getMessage() + " (if it is an outside plugin's, add that with --plugins)");
        }
        return provider;
    }

    private static ComponentFactory factory(Provider<ComponentType> provider, Definition definition) {
        try {
            return requireNonNull(provider.get().read(definition), "it returned no factory");
        } catch (InputException e) {
            throw e;
        } catch (Exception | LinkageError e) {
            throw new IllegalStateException(
                    definition.data().location() + ": plugin \"" + provider.pluginId() + "\" failed to read "
                            + definition.description() + ": " + e,
                    e);
        }
    }

    private final class Definition implements ComponentDefinition {
        private final Data data;
        private final String description;

        Definition(Data data, String description) {
            this.data = data;
            this.description = description;
        }

        @Override
        public Data data() {
            return data;
        }

        @Override
        public String description() {
            return description;
        }

        @Override
        public String templateName(Data name) {
            return ComponentReader.this.templateName(name);
        }

        @Override
        public String levelName(Data name) {
            return known("level", name, levels);
        }

        @Override
        public <T> Optional<T> findService(Class<T> type) {
            return services.findService(type);
        }
    }
}
