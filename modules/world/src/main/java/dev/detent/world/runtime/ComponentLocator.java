package dev.detent.world.runtime;

import dev.detent.tick.api.state.StateReference;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the slot of a component that some field refers to, during one walk over the state. A component does not know
 * its own slot, and a lasting map would cost every spawn.
 */
public final class ComponentLocator {
    private static final StateReference REMOVED = () -> "a removed component";

    private final GameWorld world;
    private final Map<Object, ComponentSlot> slots = new IdentityHashMap<>();
    private final Set<Class<?>> indexedClasses = new HashSet<>();

    ComponentLocator(GameWorld world) {
        this.world = world;
    }

    /**
     * The reference to a component of a living actor. For any other it is null, so that its fields are listed, unless
     * they differ on a server.
     *
     * @param likelyActor is searched first, since most components refer only to their siblings
     */
    public @Nullable StateReference find(Object component, @Nullable StateReference likelyActor) {
        if (likelyActor instanceof GameActor actor) {
            for (ComponentSlot slot = actor.firstSlot(); slot != null; slot = slot.next) {
                if (slot.component() == component && slot.isIndexed()) {
                    return slot;
                }
            }
        }
        if (indexedClasses.add(component.getClass())) {
            world.componentIndex()
                    .listsOf(component.getClass())
                    .forEach(list -> list.forEachSlot(slot -> slots.put(slot.component(), slot)));
        }
        ComponentSlot slot = slots.get(component);
        return slot == null
                        && world.removedNotOnServers()
                                .contains(component.getClass().getName())
                ? REMOVED
                : slot;
    }

    /** Call it after each walk. */
    public void clear() {
        if (!indexedClasses.isEmpty()) {
            indexedClasses.clear();
            slots.clear();
        }
    }
}
