package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.api.state.Rewound;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The actors and components that were alive at one moment, each in the order of their actors' ids. It never changes.
 */
@Rewound(false)
final class LivingActors {
    private final GameActor[] actors;
    private final ComponentSlot[] slots;
    private @Nullable List<ComponentSlot> restoreListeners;

    LivingActors(GameWorld world) {
        actors = world.livingActors().toArray(new GameActor[0]);
        List<ComponentSlot> found = new ArrayList<>(actors.length);
        for (GameActor actor : actors) {
            for (ComponentSlot slot = actor.firstSlot(); slot != null; slot = slot.next) {
                if (slot.isIndexed()) {
                    found.add(slot);
                }
            }
        }
        slots = found.toArray(new ComponentSlot[0]);
    }

    /** Its actors that another lacks, oldest first. */
    List<GameActor> actorsNotIn(LivingActors other) {
        return difference(actors, other.actors, GameActor::id);
    }

    List<ComponentSlot> componentsNotIn(LivingActors other) {
        return difference(slots, other.slots, slot -> slot.actor().id());
    }

    /** The components that do anything in {@code afterRestore}, in the order in which a load tells them too. */
    List<ComponentSlot> restoreListeners() {
        if (restoreListeners == null) {
            restoreListeners = new ArrayList<>();
            for (ComponentSlot slot : slots) {
                if (WorldRewinder.listensForRestores(
                        requireNonNull(slot.component).getClass())) {
                    restoreListeners.add(slot);
                }
            }
        }
        return restoreListeners;
    }

    /** After a rewind, a new actor gets the id of one that has been discarded, so ids alone do not tell them apart. */
    private static <T> List<T> difference(T[] own, T[] others, ToLongFunction<T> idOf) {
        List<T> missing = new ArrayList<>();
        Set<T> passed = Collections.newSetFromMap(new IdentityHashMap<>());
        int next = 0;
        for (T item : own) {
            while (next < others.length
                    && others[next] != item
                    && idOf.applyAsLong(others[next]) <= idOf.applyAsLong(item)) {
                passed.add(others[next++]);
            }
            if (next < others.length && others[next] == item) {
                next++;
            } else if (!passed.contains(item)) {
                missing.add(item);
            }
        }
        return missing;
    }
}
