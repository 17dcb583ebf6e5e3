package dev.detent.scene;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Provider;
import dev.detent.plugin.Services;
import dev.detent.scene.settings.RecordComponentType;
import dev.detent.tick.TickSpec;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentSpec;
import dev.detent.world.ComponentType;
import dev.detent.world.source.ReplaceableComponentType;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the entries in a scene's {@code components} lists, each through the component type that it names. */
final class SceneComponentReader {
    private static final Set<String> COMMON_KEYS = Set.of("type", "name", "tick");

    private final Map<String, Provider<ComponentType>> types;
    private final Map<String, TypeRules> rulesByType = new HashMap<>();
    private final Services services;
    private final Set<String> templates;
    private final Set<String> levels;

    SceneComponentReader(
            List<Provider<ComponentType>> providers,
            Services services,
            Collection<String> templates,
            Collection<String> levels) {
        this.services = services;
        this.templates = new HashSet<>(templates);
        this.levels = new HashSet<>(levels);
        Map<Boolean, List<Provider<ComponentType>>> byReplaceable = providers.stream()
                .collect(Collectors.partitioningBy(provider -> provider.get() instanceof ReplaceableComponentType));
        types = new TreeMap<>();
        for (boolean replaceable : List.of(true, false)) {
            types.putAll(Provider.byName(
                    "component type", requireNonNull(byReplaceable.get(replaceable)), ComponentType::name));
        }
    }

    /** The same reader with other types. */
    SceneComponentReader withTypes(List<Provider<ComponentType>> providers) {
        return new SceneComponentReader(providers, services, templates, levels);
    }

    /** Whether an entry is an object whose {@code type} is a string that no plugin provides. */
    boolean hasUnknownType(Data entry) {
        return entry.kind() == Data.Kind.OBJECT
                && entry.get("type").kind() == Data.Kind.STRING
                && !types.containsKey(entry.get("type").asString());
    }

    /**
     * Makes a spec, after a reload, for a component that was built in code and so has no scene entry. The settings that
     * it was built with, or else the keys of its saved state, stand in for the entry. Empty if the type is gone or
     * rejects them.
     */
    Optional<ComponentSpec> remake(ComponentSpec old, Data state) {
        Provider<ComponentType> provider = types.get(old.type());
        return provider == null
                ? Optional.empty()
                : ContextLoader.call(provider.get(), type -> remake(provider, old, state));
    }

    private Optional<ComponentSpec> remake(Provider<ComponentType> provider, ComponentSpec old, Data state) {
        ComponentType type = provider.get();
        Data settings = Data.absent();
        Optional<TickSpec> ownTick = old.tick();
        if (old.factory() instanceof RecordComponentType<?, ?>.Factory declared) {
            settings = declared.settingsFromCode();
            ownTick = ownTick.filter(tick -> !tick.equals(declared.defaultTick()));
        }
        Data values = settings.or(state);
        Data.ObjectBuilder entry = Data.object().put("type", Data.of(old.type()));
        if (values.kind() == Data.Kind.OBJECT) {
            values.keys().stream().filter(type.keys()::contains).forEach(key -> entry.put(key, values.get(key)));
        }
        SceneEntry definition = new SceneEntry(entry.build(), () -> old.type() + " built in code", this);
        ComponentFactory factory;
        try {
            factory = settings.isPresent() && type instanceof RecordComponentType<?, ?> declared
                    ? declared.readSettingsFromCode(definition)
                    : factory(provider, definition);
        } catch (InputException e) {
            return Optional.empty();
        }
        ComponentSpec spec = ComponentSpec.of(old.type(), type.componentClass(), factory)
                .named(old.name())
                .ownedBy(old.owner())
                .ticking(ownTick.orElseGet(type::defaultTick));
        for (Data prerequisite : old.prerequisites()) {
            spec = spec.after(prerequisite);
        }
        return Optional.of(spec);
    }

    /** Makes a spec from the saved settings of a component that was built in code. */
    ComponentSpec readSettingsFromCode(Data typeName, Data settings) {
        Provider<ComponentType> provider = types.get(typeName.asString());
        if (provider == null || !(provider.get() instanceof RecordComponentType<?, ?> declared)) {
            throw new IllegalArgumentException(typeName.unknown("component type", types.keySet())
                            .getMessage() + "; in install, call SaveMigrations.removedComponentType(" + typeName
                    + ") or renamedComponentType");
        }
        SceneEntry definition = new SceneEntry(settings, () -> typeName.asString() + " built in code", this);
        return declared.readSettingsFromCode(definition).spec();
    }

    /** The plugins' own objects behind the types, each under a name that starts with {@code type|}. */
    Map<String, Object> codeOfTypes() {
        Map<String, Object> code = new LinkedHashMap<>();
        types.forEach((name, provider) -> code.put(
                "type|" + name,
                provider.get() instanceof RecordComponentType<?, ?> declared ? declared.pluginCode() : provider.get()));
        return code;
    }

    String templateName(Data name) {
        return requireKnown("template", name, templates);
    }

    private static String requireKnown(String kind, Data name, Set<String> names) {
        if (!names.contains(name.asString())) {
            throw name.unknown(kind, names);
        }
        return name.asString();
    }

    /** Reads one entry. {@code owner} is what errors call its actor or template. */
    ComponentSpec read(Data entry, ActorLabel owner, UnaryOperator<ComponentFactory> wrapFactory) {
        Provider<ComponentType> provider = typeOf(entry, owner);
        return ContextLoader.call(provider.get(), type -> read(provider, entry, owner, wrapFactory));
    }

    private ComponentSpec read(
            Provider<ComponentType> provider,
            Data entry,
            ActorLabel owner,
            UnaryOperator<ComponentFactory> wrapFactory) {
        ComponentType type = provider.get();
        Data typeName = entry.get("type");
        TypeRules rules = rulesByType.computeIfAbsent(typeName.asString(), name -> new TypeRules(provider));
        SceneEntry definition = new SceneEntry(entry, () -> typeName.asString() + " of " + owner, this);
        if (!rules.keys.containsAll(entry.keys())) {
            entry.allowKeys(definition.description(), rules.keys);
        }
        ComponentFactory factory = wrapFactory.apply(factory(provider, definition));
        Data name = entry.get("name");
        ComponentSpec spec = ComponentSpec.of(type.name(), type.componentClass(), factory)
                .named(name.isPresent() ? name : typeName)
                .ownedBy(provider.pluginId())
                .ticking(rules.defaultTick());
        Data tick = entry.get("tick");
        return tick.isPresent() ? TickSettingsReader.apply(tick, type, definition, spec) : spec;
    }

    private Provider<ComponentType> typeOf(Data entry, ActorLabel owner) {
        if (entry.kind() != Data.Kind.OBJECT) {
            throw entry.error("a component must be an object, such as { \"type\": \"spin\" }, but is " + entry);
        }
        Data name = entry.get("type");
        if (!name.isPresent()) {
            Set<String> anyKey = new HashSet<>(COMMON_KEYS);
            types.values().forEach(type -> anyKey.addAll(ContextLoader.call(type.get(), ComponentType::keys)));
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

    private static ComponentFactory factory(Provider<ComponentType> provider, SceneEntry definition) {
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

    /** What all the entries of one type share. */
    private static final class TypeRules {
        final Set<String> keys = new HashSet<>(COMMON_KEYS);
        private final Provider<ComponentType> provider;
        private @Nullable TickSpec defaultTick;

        TypeRules(Provider<ComponentType> provider) {
            this.provider = provider;
            keys.addAll(provider.get().keys());
        }

        /**
         * It is first asked for after a read, in which the type may register a function for its components to await.
         */
        TickSpec defaultTick() {
            if (defaultTick == null) {
                // A new TickSpec: they compare by identity, which tells a reload whether gameplay has replaced it.
                defaultTick = provider.get().defaultTick().ownedBy(provider.pluginId());
            }
            return defaultTick;
        }
    }

    /** One entry, as its component type gets to read it. */
    private record SceneEntry(Data data, Supplier<String> label, SceneComponentReader reader)
            implements ComponentDefinition {
        @Override
        public String description() {
            return label.get();
        }

        @Override
        public String templateName(Data name) {
            return reader.templateName(name);
        }

        @Override
        public String levelName(Data name) {
            return requireKnown("level", name, reader.levels);
        }

        @Override
        public <T> Optional<T> findService(Class<T> type) {
            return reader.services.findService(type);
        }
    }
}
