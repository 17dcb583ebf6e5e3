package dev.detent.world;

import dev.detent.plugin.PluginContext;
import dev.detent.plugin.Range;
import dev.detent.tick.TickSpec;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * The service with which a plugin adds component types in its {@code install}, each in one line. Only the SDK
 * implements it. For the game thread.
 *
 * <pre>{@code
 * ComponentTypes types = context.service(ComponentTypes.class);
 * types.add("burning", Burning.class, Burning.Settings.class, Burning::new);
 * }</pre>
 */
public interface ComponentTypes {
    /** The further choices for a type that has just been added. Only the SDK implements it. For the game thread. */
    interface Options {
        /**
         * Sets how its components tick, where the scene's {@code tick} does not say otherwise. The default is
         * PRE_PHYSICS.
         */
        Options ticking(TickSpec tick);

        /** Lets a scene run its components with {@code anyThread}. */
        Options allowingAnyThread();
    }

    /**
     * Adds a type whose keys are the components of a record; see {@link PluginContext#settings(Class)}. A string can
     * also be a {@link TemplateName} or a {@link LevelName}. All components that are made from one scene entry share
     * one record.
     *
     * @throws IllegalStateException outside a plugin's {@code install}
     * @throws IllegalArgumentException if the record cannot be read from a scene, or the plugin has added the name
     *     already
     */
    <C extends Component, S extends Record> Options add(
            String name, Class<C> componentClass, Class<S> settings, BiFunction<ComponentContext, S, C> factory);

    /** Adds a type that has no keys. */
    <C extends Component> Options add(String name, Class<C> componentClass, Function<ComponentContext, C> factory);

    /** Adds a type that reads its entries by itself. */
    void add(ComponentType type);

    /**
     * Describes a component of the type that was added with this class of settings, for a spawn or for {@link
     * Actor#addComponent}. It takes a copy of the settings, which the component keeps when its plugin is reloaded.
     *
     * @throws IllegalArgumentException if there is no such type or more than one, or a value is out of its {@link
     *     Range}
     */
    ComponentSpec spec(Record settings);
}
