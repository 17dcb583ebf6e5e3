package dev.detent.tick.api.state;

import java.util.List;
import java.util.Map;

/**
 * A plugin of the SDK that takes part in saves. A load has these steps:
 *
 * <ol>
 *   <li>The file is checked, and a snapshot is taken.
 *   <li>{@link #beginLoad}.
 *   <li>The old components get their {@code end}, and the old actors are removed. No destroy listener is called.
 *   <li>The saved actors are made, and their components by their factories.
 *   <li>{@link SelfSaving#loadState} of the components, and then of the plugins.
 *   <li>The fields of the game's objects are filled, and functions, timers and listeners are put in place.
 *   <li>{@link #finishLoad}, and then {@code afterRestore} of components and plugins.
 *   <li>{@link #commitLoad}.
 * </ol>
 *
 * If one of the steps 2 to 7 throws, {@link #abortLoad} is called, and then the snapshot is restored, which ends the
 * new components.
 */
public interface SavingPlugin extends SelfSaving {
    /** The classes of this plugin that a game, or a component spec that was built in code, may hold. */
    default List<SavedType<?>> savedTypes() {
        return List.of();
    }

    /**
     * Objects that do nothing, by the types of the services that this plugin publishes only in some runs. A save that
     * holds such a service gets one of them in a run without it.
     */
    default Map<Class<?>, Object> standInServices() {
        return Map.of();
    }

    /**
     * Sets aside whatever a snapshot cannot bring back, such as a native world, so that the removal of the old
     * components leaves it whole.
     *
     * @param in the section that {@link #saveState} wrote; read no objects from it yet
     */
    default void beginLoad(SaveReader in) {}

    /** The last chance to refuse the save. All objects have been filled. */
    default void finishLoad(SaveReader in) {}

    /** Frees what {@link #beginLoad} set aside. It must not throw. */
    default void commitLoad() {}

    /**
     * Frees what the load has made, and takes back what was set aside. It is called if {@link #beginLoad} was, even if
     * that threw. It must not throw.
     */
    default void abortLoad() {}
}
