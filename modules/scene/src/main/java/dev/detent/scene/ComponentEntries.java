package dev.detent.scene;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.plugin.Provider;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentSpec;
import dev.detent.world.ComponentType;
import dev.detent.world.source.ComponentSpecSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The scene's component entries, each with its latest reading. A spec leads back to its entry through its factory, so
 * a copy that gameplay has kept across a reload still makes the new version.
 */
final class ComponentEntries implements ComponentSpecSource {
    private final List<Entry> entries = new ArrayList<>();
    private final Set<String> missingTypes = new HashSet<>();
    private final @Nullable Consumer<String> onMissing;
    private ComponentReader reader;

    /** With somewhere to report it, a component of an unknown type becomes one that does nothing. */
    ComponentEntries(ComponentReader reader, @Nullable Consumer<String> onMissing) {
        this.reader = reader;
        this.onMissing = onMissing;
    }

    String templateName(Data name) {
        return reader.templateName(name);
    }

    /** The owner is what errors call the entry's actor or template. */
    ComponentSpec read(Data data, String owner) {
        Entry entry = new Entry(data, owner);
        entries.add(entry);
        return entry.latest;
    }

    /** The {@code tick} of each entry that has one. */
    List<Data> ticks() {
        return entries.stream()
                .map(entry -> entry.data.get("tick"))
                .filter(tick -> tick.kind() == Data.Kind.OBJECT)
                .toList();
    }

    /** Marks the readings of some plugins as outdated, and those that wait for a type. */
    void outdate(Set<String> pluginIds) {
        for (Entry entry : entriesOf(pluginIds)) {
            ((Reading) entry.latest.factory()).outdated = true;
        }
    }

    /** Reads the entries of some plugins again with new types: all of them or, if it throws, none. */
    void renew(Set<String> pluginIds, List<Provider<ComponentType>> types) {
        reader = reader.with(types);
        Map<Entry, ComponentSpec> readings = new HashMap<>();
        for (Entry entry : entriesOf(pluginIds)) {
            readings.put(entry, entry.read(entry.isStandIn()));
        }
        readings.forEach((entry, spec) -> entry.latest = spec);
    }

    @Override
    public boolean isOutdated(ComponentSpec spec) {
        return spec.factory() instanceof Reading reading && reading.outdated;
    }

    @Override
    public ComponentFactory originalFactory(ComponentSpec spec) {
        return spec.factory() instanceof Reading reading ? reading.factory : spec.factory();
    }

    @Override
    public ComponentSpec latest(ComponentSpec spec) {
        if (!(spec.factory() instanceof Reading reading && reading.outdated)) {
            return spec;
        }
        ComponentSpec original = requireNonNull(reading.spec);
        ComponentSpec latest = reading.entry.latest;
        return spec == original ? latest : withChanges(latest, original, spec);
    }

    /** Sets on the latest reading whatever was set on a copy of an earlier one. */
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

    private List<Entry> entriesOf(Set<String> pluginIds) {
        return entries.stream()
                .filter(entry -> entry.isStandIn() || pluginIds.contains(entry.latest.owner()))
                .toList();
    }

    private final class Entry {
        final Data data;
        final String owner;
        ComponentSpec latest;

        Entry(Data data, String owner) {
            this.data = data;
            this.owner = owner;
            latest = read(true);
        }

        boolean isStandIn() {
            return latest.componentClass() == StandIn.class;
        }

        ComponentSpec read(boolean mayBeMissing) {
            ComponentSpec spec = readOrStandIn(mayBeMissing);
            ((Reading) spec.factory()).spec = spec;
            return spec;
        }

        private ComponentSpec readOrStandIn(boolean mayBeMissing) {
            UnaryOperator<ComponentFactory> traced = factory -> new Reading(this, factory);
            if (!mayBeMissing || onMissing == null || !reader.lacksTypeOf(data)) {
                return reader.read(data, owner, traced);
            }
            Data type = data.get("type");
            if (missingTypes.add(type.asString())) {
                onMissing.accept(type.location() + ": no running plugin has the component type " + type
                        + ", so its components do nothing");
            }
            return ComponentSpec.of(type.asString(), StandIn.class, traced.apply(context -> new StandIn()))
                    .named(data.get("name").or(type))
                    .ticking(TickSpec.in(TickGroup.PRE_PHYSICS).disabled());
        }
    }

    private static final class Reading implements ComponentFactory {
        final Entry entry;
        final ComponentFactory factory;
        boolean outdated;

        /** The spec as it was read, to tell what has been set on a copy. */
        @Nullable
        ComponentSpec spec;

        Reading(Entry entry, ComponentFactory factory) {
            this.entry = entry;
            this.factory = factory;
        }

        @Override
        public Component create(ComponentContext context) {
            ClassLoader previous = ContextLoader.enter(factory);
            try {
                return factory.create(context);
            } finally {
                ContextLoader.leave(previous);
            }
        }
    }

    /** It has a disabled function, so that the prerequisites which name it still resolve. */
    private static final class StandIn implements Component, TickFunction {
        @Override
        public void tick(TickContext context) {}
    }
}
