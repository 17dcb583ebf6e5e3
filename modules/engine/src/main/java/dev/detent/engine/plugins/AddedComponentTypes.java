package dev.detent.engine.plugins;

import dev.detent.plugin.Data;
import dev.detent.plugin.host.load.LoadedPlugin;
import dev.detent.scene.settings.RecordComponentType;
import dev.detent.scene.settings.RecordForm;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentSpec;
import dev.detent.world.ComponentType;
import dev.detent.world.ComponentTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The {@link ComponentTypes} service as one plugin, or else a component, gets it. For the game thread. */
final class AddedComponentTypes implements ComponentTypes {
    private final InstalledPlugins plugins;
    private final List<ComponentType> types = new ArrayList<>();
    private boolean open;

    AddedComponentTypes(InstalledPlugins plugins) {
        this.plugins = plugins;
    }

    /** Opens the classes of an outside plugin to the module that reads settings records. */
    static void openForSettings(Class<?> type) {
        LoadedPlugin.open(type, RecordForm.class.getModule());
    }

    /** Types can be added only while their plugin installs, since the scene is read straight afterwards. */
    void setOpen(boolean installing) {
        open = installing;
    }

    List<ComponentType> types() {
        return types;
    }

    @Override
    public <C extends Component, S extends Record> Options add(
            String name, Class<C> componentClass, Class<S> settings, BiFunction<ComponentContext, S, C> factory) {
        RecordComponentType<C, S> type =
                RecordComponentType.of(name, componentClass, settings, factory, AddedComponentTypes::openForSettings);
        add(type);
        return type;
    }

    @Override
    public <C extends Component> Options add(
            String name, Class<C> componentClass, Function<ComponentContext, C> factory) {
        RecordComponentType<C, ?> type = RecordComponentType.withoutKeys(name, componentClass, factory);
        add(type);
        return type;
    }

    @Override
    public void add(ComponentType type) {
        if (!open) {
            throw new IllegalStateException("Component types are added in a plugin's install, through its context.");
        }
        if (type.name().isEmpty() || type.name().contains("/")) {
            throw new IllegalArgumentException(
                    "A component type needs a name that is not empty and has no \"/\", but got " + Data.of(type.name())
                            + ".");
        }
        if (types.stream().anyMatch(earlier -> earlier.name().equals(type.name()))) {
            throw new IllegalArgumentException(
                    "The plugin has added the component type " + Data.of(type.name()) + " already.");
        }
        types.add(type);
    }

    @Override
    public ComponentSpec spec(Record settings) {
        List<ComponentSpec> found = new ArrayList<>();
        plugins.forEachAddedType((id, type) -> {
            if (type instanceof RecordComponentType<?, ?> declared && declared.settingsClass() == settings.getClass()) {
                found.add(declared.specOf(settings).ownedBy(id));
            }
        });
        if (found.size() != 1) {
            throw new IllegalArgumentException((found.isEmpty() ? "No" : "More than one")
                    + " component type has the settings " + settings.getClass().getName()
                    + "; add exactly one with that record in a plugin's install.");
        }
        return found.get(0);
    }
}
