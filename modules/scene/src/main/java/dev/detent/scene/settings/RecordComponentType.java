package dev.detent.scene.settings;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.tick.TickSpec;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentSpec;
import dev.detent.world.ComponentType;
import dev.detent.world.ComponentTypes;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** A component type whose keys come from a record. */
public final class RecordComponentType<C extends Component, S extends Record>
        implements ComponentType, ComponentTypes.Options {
    private static final List<String> RESERVED_KEYS = List.of("type", "name", "tick");

    private final String name;
    private final Class<C> componentClass;
    private final Class<S> settingsClass;
    private final RecordForm<S> form;
    private final BiFunction<ComponentContext, S, C> factory;
    private TickSpec tick = ComponentType.super.defaultTick();
    private boolean anyThread;

    /** The settings of a type that has no keys. */
    public record NoSettings() {}

    public RecordComponentType(
            String name,
            Class<C> componentClass,
            Class<S> settingsClass,
            BiFunction<ComponentContext, S, C> factory,
            Consumer<Class<?>> opener) {
        this.name = requireNonNull(name, "name");
        this.componentClass = requireNonNull(componentClass, "componentClass");
        this.settingsClass = settingsClass;
        this.factory = requireNonNull(factory, "factory");
        form = RecordForm.of(settingsClass, opener);
        for (String key : form.keys()) {
            if (RESERVED_KEYS.contains(key)) {
                throw new IllegalArgumentException("The key " + Data.of(key) + " of " + settingsClass.getName()
                        + " belongs to every component entry; rename it.");
            }
        }
    }

    public Class<S> settingsClass() {
        return settingsClass;
    }

    /** Describes a component whose settings were made in code. */
    public ComponentSpec specOf(Record settings) {
        form.check(settings, name);
        return ComponentSpec.of(name, componentClass, factoryOf(settingsClass.cast(settings)))
                .ticking(tick);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Class<C> componentClass() {
        return componentClass;
    }

    @Override
    public Set<String> keys() {
        return Set.copyOf(form.keys());
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        return factoryOf(ContextLoader.call(factory, unused -> form.readChecked(definition.data(), definition)));
    }

    @Override
    public TickSpec defaultTick() {
        return tick;
    }

    @Override
    public boolean allowsAnyThread() {
        return anyThread;
    }

    @Override
    public Data schema() {
        return form.schema();
    }

    @Override
    public ComponentTypes.Options ticking(TickSpec spec) {
        tick = requireNonNull(spec, "tick");
        return this;
    }

    @Override
    public ComponentTypes.Options allowingAnyThread() {
        anyThread = true;
        return this;
    }

    private ComponentFactory factoryOf(S settings) {
        return context -> {
            // This runs on every spawn, so it avoids the lambda that ContextLoader.call would allocate.
            ClassLoader previous = ContextLoader.enter(factory);
            try {
                return factory.apply(context, settings);
            } finally {
                ContextLoader.leave(previous);
            }
        };
    }
}
