package dev.detent.world.source;

import dev.detent.plugin.Data;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentSpec;
import java.util.Optional;

/** Knows where component specs came from, and can read them again. Only the SDK implements it. For the game thread. */
public interface ComponentSource {
    /** The source of a world in which no plugin is ever reloaded. */
    ComponentSource FIXED = new ComponentSource() {};

    /** Whether a spec was read from the scene by a version of a plugin that has gone. */
    default boolean isOutdated(ComponentSpec spec) {
        return false;
    }

    /** A spec's factory as its component type made it. */
    default ComponentFactory typesFactory(ComponentSpec spec) {
        return spec.factory();
    }

    /** The latest reading of a spec's scene entry, which is itself outdated while its plugin is away. */
    default ComponentSpec latest(ComponentSpec spec) {
        return spec;
    }

    /** The successor of a spec that was built in code, if a component type of its name can make one from its state. */
    default Optional<ComponentSpec> remake(ComponentSpec spec, Data state) {
        return Optional.empty();
    }
}
