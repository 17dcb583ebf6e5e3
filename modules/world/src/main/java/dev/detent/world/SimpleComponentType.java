package dev.detent.world;

import static java.util.Objects.requireNonNull;

import java.util.Set;

/**
 * A base class for a {@link ComponentType}, which leaves only {@link #read} to implement. Users extend it. For the game
 * thread.
 */
public abstract class SimpleComponentType implements ComponentType {
    private final String name;
    private final Class<? extends Component> componentClass;
    private final Set<String> keys;

    /** Creates a type with its name in scene files, the class of its components, and the keys that it accepts. */
    protected SimpleComponentType(String name, Class<? extends Component> componentClass, String... keys) {
        this.name = requireNonNull(name, "name");
        this.componentClass = requireNonNull(componentClass, "componentClass");
        this.keys = Set.of(keys);
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final Class<? extends Component> componentClass() {
        return componentClass;
    }

    @Override
    public final Set<String> keys() {
        return keys;
    }
}
