package dev.detent.scene;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.plugin.Provider;
import dev.detent.scene.settings.RecordComponentType;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentSpec;
import dev.detent.world.ComponentType;
import dev.detent.world.source.ComponentSpecSource;
import dev.detent.world.source.SceneMigrations;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a scene's component entries, so that they can be read again when a plugin is reloaded. Each spec's factory
 * points back to its entry, so even a copy of the spec that gameplay kept from before the reload makes the new version.
 */
final class ReloadableComponentSpecs implements ComponentSpecSource {
    private final List<SceneComponent> entries = new ArrayList<>();
    private final List<Data> tickSettings = new ArrayList<>();
    private final Set<String> missingTypes = new HashSet<>();
    private final @Nullable Consumer<String> onMissing;
    private SceneComponentReader reader;

    /** Null until the first save or load. */
    private @Nullable SceneEntryIndex index;

    /** If {@code onMissing} is given, an unknown component type is reported there, and its components do nothing. */
    ReloadableComponentSpecs(SceneComponentReader reader, @Nullable Consumer<String> onMissing) {
        this.reader = reader;
        this.onMissing = onMissing;
    }

    String templateName(Data name) {
        return reader.templateName(name);
    }

    /** Reads and remembers one entry. {@code owner} is what errors call its actor or template. */
    ComponentSpec read(Data data, ActorLabel owner) {
        SceneComponent entry = new SceneComponent(data, owner);
        entries.add(entry);
        Data tick = data.get("tick");
        if (tick.kind() == Data.Kind.OBJECT) {
            tickSettings.add(tick);
        }
        return entry.latest;
    }

    /** The {@code tick} of each entry that has one. */
    List<Data> tickSettings() {
        return tickSettings;
    }

    /** Marks as outdated the specs of these plugins, and those whose type is missing, since a reload may bring it. */
    void markOutdated(Set<String> pluginIds) {
        for (SceneComponent entry : entriesOf(pluginIds)) {
            ((TrackedFactory) entry.latest.factory()).outdated = true;
        }
    }

    /** Reads the entries of some plugins again with new types: all of them or, if it throws, none. */
    void reread(Set<String> pluginIds, List<Provider<ComponentType>> types) {
        reader = reader.withTypes(types);
        List<SceneComponent> changed = entriesOf(pluginIds);
        List<ComponentSpec> newSpecs =
                changed.stream().map(entry -> entry.read(entry.isMissingType())).toList();
        for (int i = 0; i < changed.size(); i++) {
            changed.get(i).latest = newSpecs.get(i);
        }
    }

    @Override
    public boolean isOutdated(ComponentSpec spec) {
        return spec.factory() instanceof TrackedFactory tracked && tracked.outdated;
    }

    @Override
    public ComponentFactory originalFactory(ComponentSpec spec) {
        return spec.factory() instanceof TrackedFactory tracked ? tracked.factory : spec.factory();
    }

    @Override
    public Class<?> factoryClass(ComponentSpec spec) {
        return spec.factory() instanceof RecordComponentType<?, ?>.Factory declared
                ? declared.pluginClass()
                : spec.factory().getClass();
    }

    @Override
    public ComponentSpec latest(ComponentSpec spec) {
        if (!(spec.factory() instanceof TrackedFactory tracked && tracked.outdated)) {
            return spec;
        }
        ComponentSpec original = requireNonNull(tracked.spec);
        ComponentSpec latest = tracked.entry.latest;
        return spec == original ? latest : withChanges(latest, original, spec);
    }

    /** Applies to the latest spec the changes that gameplay made to its copy of the original. */
    private static ComponentSpec withChanges(ComponentSpec latest, ComponentSpec original, ComponentSpec copy) {
        ComponentSpec changed = latest.name().equals(copy.name()) ? latest : latest.named(copy.name());
        if (!copy.owner().equals(original.owner())) {
            changed = changed.ownedBy(copy.owner());
        }
        if (copy.tick().isPresent() && !copy.tick().equals(original.tick())) {
            changed = changed.ticking(copy.tick().get());
        }
        for (Data prerequisite : copy.prerequisites()) {
            if (!original.prerequisites().contains(prerequisite)) {
                changed = changed.after(prerequisite);
            }
        }
        return changed;
    }

    @Override
    public Optional<ComponentSpec> remake(ComponentSpec spec, Data state) {
        return reader.remake(spec, state);
    }

    @Override
    public @Nullable ComponentSpec saveOrigin(ComponentSpec spec, SaveWriter out) {
        if (spec.factory() instanceof TrackedFactory tracked) {
            index().save(tracked.entry, out);
            return tracked.spec;
        }
        if (spec.factory() instanceof RecordComponentType<?, ?>.Factory declared) {
            ComponentSpec base = declared.spec();
            out.text("type", base.type());
            out.object("settings", declared.settingsAsData());
            return base;
        }
        return null;
    }

    @Override
    public Data sceneEntryOf(ComponentSpec spec) {
        return spec.factory() instanceof TrackedFactory tracked ? tracked.entry.data : Data.absent();
    }

    @Override
    public boolean isRemoved(SaveReader in, SceneMigrations migrations) {
        return migrations.hasRemovals() && in.has("of") && index().isRemoved(in, migrations);
    }

    @Override
    public ComponentSpec loadOrigin(SaveReader in, SceneMigrations migrations) {
        return in.has("settings")
                ? reader.readSettingsFromCode(
                        Data.of(migrations.typeName(in.text("type"))), in.object("settings", Data.class))
                : index().find(in, migrations).latest;
    }

    @Override
    public Map<String, Object> sharedObjects() {
        Map<String, Object> shared = reader.codeOfTypes();
        index().forEach((name, entry) -> {
            ComponentFactory factory = originalFactory(entry.latest);
            shared.put(
                    name,
                    factory instanceof RecordComponentType<?, ?>.Factory declared ? declared.settings() : factory);
        });
        return shared;
    }

    private SceneEntryIndex index() {
        if (index == null) {
            index = new SceneEntryIndex(entries);
        }
        return index;
    }

    private List<SceneComponent> entriesOf(Set<String> pluginIds) {
        return entries.stream()
                .filter(entry -> entry.isMissingType() || pluginIds.contains(entry.latest.owner()))
                .toList();
    }

    /** One entry of a {@code components} list, with the spec that was last read from it. */
    final class SceneComponent {
        final Data data;
        final ActorLabel owner;
        ComponentSpec latest;

        SceneComponent(Data data, ActorLabel owner) {
            this.data = data;
            this.owner = owner;
            latest = read(true);
        }

        boolean isMissingType() {
            return latest.componentClass() == MissingTypeComponent.class;
        }

        ComponentSpec read(boolean mayBeMissing) {
            ComponentSpec spec = readOrPlaceholder(mayBeMissing);
            ((TrackedFactory) spec.factory()).spec = spec;
            return spec;
        }

        private ComponentSpec readOrPlaceholder(boolean mayBeMissing) {
            UnaryOperator<ComponentFactory> track = factory -> new TrackedFactory(this, factory);
            if (!mayBeMissing || onMissing == null || !reader.hasUnknownType(data)) {
                return reader.read(data, owner, track);
            }
            Data type = data.get("type");
            if (missingTypes.add(type.asString())) {
                onMissing.accept(type.location() + ": no running plugin has the component type " + type
                        + ", so its components do nothing");
            }
            return ComponentSpec.of(
                            type.asString(),
                            MissingTypeComponent.class,
                            track.apply(context -> new MissingTypeComponent()))
                    .named(data.get("name").or(type))
                    .ticking(TickSpec.in(TickGroup.PRE_PHYSICS).disabled());
        }
    }

    /** Wraps a component type's factory, and remembers which entry and which spec it belongs to. */
    private static final class TrackedFactory implements ComponentFactory {
        final SceneComponent entry;
        final ComponentFactory factory;
        boolean outdated;

        /** The spec as it was read, to tell what has been set on a copy. */
        @Nullable
        ComponentSpec spec;

        TrackedFactory(SceneComponent entry, ComponentFactory factory) {
            this.entry = entry;
            this.factory = factory;
        }

        @Override
        public Component create(ComponentContext context) {
            // This runs on every spawn, so it avoids the lambda that ContextLoader.call would allocate.
            ClassLoader previous = ContextLoader.enter(factory);
            try {
                return factory.create(context);
            } finally {
                ContextLoader.leave(previous);
            }
        }
    }

    /**
     * A placeholder that does nothing. It has a disabled tick function, so that prerequisites which name it resolve.
     */
    private static final class MissingTypeComponent implements Component, TickFunction {
        @Override
        public void tick(TickContext context) {}
    }
}
