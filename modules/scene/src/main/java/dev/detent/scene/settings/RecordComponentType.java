package dev.detent.scene.settings;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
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
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A component type whose keys come from a record. */
public final class RecordComponentType<C extends Component, S extends Record>
        implements ComponentType, ComponentTypes.Options {
    private static final List<String> RESERVED_KEYS = List.of("type", "name", "tick");

    private final String name;
    private final Class<C> componentClass;
    private final Class<S> settingsClass;
    private final RecordForm<S> form;
    private final BiFunction<ComponentContext, S, C> factory;

    /** The plugin's own factory, which {@link #factory} may only wrap. Its class tells whose code it is. */
    private final Object pluginCode;

    private TickSpec tick = ComponentType.super.defaultTick();
    private boolean anyThread;

    private record NoSettings() {}

    private RecordComponentType(
            String name,
            Class<C> componentClass,
            Class<S> settingsClass,
            BiFunction<ComponentContext, S, C> factory,
            Object pluginCode,
            Consumer<Class<?>> opener) {
        this.name = requireNonNull(name, "name");
        this.componentClass = requireNonNull(componentClass, "componentClass");
        this.settingsClass = requireNonNull(settingsClass, "settings");
        this.pluginCode = requireNonNull(pluginCode, "factory");
        this.factory = factory;
        form = RecordForm.of(settingsClass, opener);
        for (String key : form.keys()) {
            if (RESERVED_KEYS.contains(key)) {
                throw new IllegalArgumentException("The key " + Data.of(key) + " of " + settingsClass.getName()
                        + " belongs to every component entry; rename it.");
            }
        }
    }

    /** {@code opener} is as for {@link RecordForm#of}. */
    public static <C extends Component, S extends Record> RecordComponentType<C, S> of(
            String name,
            Class<C> componentClass,
            Class<S> settingsClass,
            BiFunction<ComponentContext, S, C> factory,
            Consumer<Class<?>> opener) {
        return new RecordComponentType<>(name, componentClass, settingsClass, factory, factory, opener);
    }

    public static <C extends Component> RecordComponentType<C, ?> withoutKeys(
            String name, Class<C> componentClass, Function<ComponentContext, C> factory) {
        return new RecordComponentType<>(
                name, componentClass, NoSettings.class, (context, none) -> factory.apply(context), factory, type -> {});
    }

    public Object pluginCode() {
        return pluginCode;
    }

    public Class<S> settingsClass() {
        return settingsClass;
    }

    /**
     * Describes a component whose settings were made in code. They are written and read again, which checks them by
     * the rules of a scene, and copies the vectors and lists that the caller may go on to change.
     *
     * @throws IllegalArgumentException if a value is wrong
     */
    public ComponentSpec specOf(Record settings) {
        Data written = form.write(settings);
        try {
            return factoryOf(written, null, written).spec();
        } catch (InputException e) {
            throw new IllegalArgumentException(
                    "Wrong settings for a component " + Data.of(name) + ": " + e.getMessage(), e);
        }
    }

    /** Like {@link #read}, for an entry that holds an older version's {@link Factory#settingsFromCode}. */
    public Factory readSettingsFromCode(ComponentDefinition definition) {
        return factoryOf(definition.data(), definition, definition.data());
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
        return factoryOf(definition.data(), definition, Data.absent());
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

    private Factory factoryOf(Data entry, @Nullable ComponentDefinition definition, Data settingsFromCode) {
        return new Factory(
                ContextLoader.call(pluginCode, unused -> form.readChecked(entry, definition)), settingsFromCode);
    }

    /** Makes the components that share one record, and tells a reload how to make them again. */
    public final class Factory implements ComponentFactory {
        private final S settings;
        private final Data settingsFromCode;

        private Factory(S settings, Data settingsFromCode) {
            this.settings = settings;
            this.settingsFromCode = settingsFromCode;
        }

        /** The settings that {@link #specOf} was given; absent if they came from elsewhere. */
        public Data settingsFromCode() {
            return settingsFromCode;
        }

        public S settings() {
            return settings;
        }

        /** Its settings as a scene would write them. */
        public Data settingsAsData() {
            return settingsFromCode.isPresent() ? settingsFromCode : form.write(settings);
        }

        /** A new spec with this factory, and the type's defaults. */
        public ComponentSpec spec() {
            return ComponentSpec.of(name, componentClass, this).ticking(tick);
        }

        public Class<?> pluginClass() {
            return pluginCode.getClass();
        }

        public TickSpec defaultTick() {
            return tick;
        }

        @Override
        public Component create(ComponentContext context) {
            // This runs on every spawn, so it avoids the lambda that ContextLoader.call would allocate.
            ClassLoader previous = ContextLoader.enter(pluginCode);
            try {
                return factory.apply(context, settings);
            } finally {
                ContextLoader.leave(previous);
            }
        }
    }
}
