package dev.detent.world;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import java.util.Set;

/**
 * A kind of component that scene files can name, offered as a {@code ServiceLoader} service. Users implement it. It is
 * called on the game thread.
 */
public interface ComponentType {
    /** What scene files write as {@code "type"}. */
    String name();

    /** The class of its components, which tick if it implements {@link TickFunction}. */
    Class<? extends Component> componentClass();

    /** The keys that it reads. Any other key but {@code type}, {@code name} and {@code tick} is an error. */
    Set<String> keys();

    /**
     * Reads one component entry of a scene file. It is called once, however many actors are made from the entry.
     *
     * @throws InputException if a value is wrong
     */
    ComponentFactory read(ComponentDefinition definition);

    /** How its components tick, where the scene's {@code tick} does not say otherwise. */
    default TickSpec defaultTick() {
        return TickSpec.in(TickGroup.PRE_PHYSICS);
    }

    /** Whether a scene may run its components with {@code anyThread}. */
    default boolean allowsAnyThread() {
        return false;
    }

    /**
     * Its keys for editors, as a JSON Schema object with {@code properties} and perhaps {@code required}. By default it
     * lists the {@link #keys}.
     */
    default Data schema() {
        Data.ObjectBuilder properties = Data.object();
        keys().stream()
                .sorted()
                .forEach(key -> properties.put(key, Data.object().build()));
        return Data.object().put("properties", properties.build()).build();
    }
}
