package dev.detent.world.source;

import dev.detent.plugin.Data;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentSpec;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Knows which scene entry each component spec was read from, and can read it again after a plugin is reloaded. Only the
 * SDK implements it. For the game thread.
 */
public interface ComponentSpecSource {
    /** The source of a world in which no plugin is ever reloaded. */
    ComponentSpecSource FIXED = new ComponentSpecSource() {};

    /** Whether a spec was read by a version of a plugin that has since been stopped. */
    default boolean isOutdated(ComponentSpec spec) {
        return false;
    }

    /** The factory that the component type returned for a spec, without the wrapper that this source put round it. */
    default ComponentFactory originalFactory(ComponentSpec spec) {
        return spec.factory();
    }

    /** The class of the code that makes a spec's components, also where a factory of the SDK calls that code. */
    default Class<?> factoryClass(ComponentSpec spec) {
        return spec.factory().getClass();
    }

    /** The newest spec from the same scene entry. That one is outdated too while no version of its plugin runs. */
    default ComponentSpec latest(ComponentSpec spec) {
        return spec;
    }

    /**
     * A new spec in place of one that was built in code, if a component type with its name can read its settings or its
     * saved state.
     */
    default Optional<ComponentSpec> remake(ComponentSpec spec, Data state) {
        return Optional.empty();
    }

    /**
     * Writes how {@link #loadOrigin} can find a spec's factory again, if this source has made it.
     *
     * @return the spec as this source made it; null if it did not, and has written nothing
     */
    default @Nullable ComponentSpec saveOrigin(ComponentSpec spec, SaveWriter out) {
        return null;
    }

    /** The scene entry that a spec was read from; absent if it was built in code. */
    default Data sceneEntryOf(ComponentSpec spec) {
        return Data.absent();
    }

    /** Whether {@link #saveOrigin} has written a scene entry that is gone, and that the game has declared so. */
    default boolean isRemoved(SaveReader in, SceneMigrations migrations) {
        return false;
    }

    /** Finds what {@link #saveOrigin} has written. */
    default ComponentSpec loadOrigin(SaveReader in, SceneMigrations migrations) {
        throw in.error("there is no scene to take the component from");
    }

    /**
     * The game's own objects through which its components can share others, such as factories and settings. An object's
     * name is the same in every run, unless its scene entry has changed.
     */
    default Map<String, Object> sharedObjects() {
        return Map.of();
    }
}
