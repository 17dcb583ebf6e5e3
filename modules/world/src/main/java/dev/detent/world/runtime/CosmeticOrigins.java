package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.api.state.Rewound;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.pose.PoseView;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Knows which {@link CosmeticRequest} each cosmetic actor stems from, also through the cosmetic components that have
 * spawned it. When a request's actor is made again, what the old one has spawned must go, or it would be there twice.
 */
@Rewound(false)
final class CosmeticOrigins {
    private static final int MIN_PRUNE_SIZE = 64;

    private final GameWorld cosmetic;

    /** An actor that is not in here has its parent's origin, if any. */
    private final Map<GameActor, CosmeticRequest> byActor = new LinkedHashMap<>();

    private int pruneAtSize = MIN_PRUNE_SIZE;

    /** The origin of the actors that are being created now. */
    private @Nullable CosmeticRequest creating;

    CosmeticOrigins(GameWorld cosmetic) {
        this.cosmetic = cosmetic;
    }

    /** Spawns an actor for the code that is running, and gives it that code's origin. */
    GameActor spawn(GameLevel level, ActorSpec spec, Consumer<Actor> setUp) {
        CosmeticRequest origin = creating != null ? creating : originOf(runningActor());
        return origin == null
                ? cosmetic.spawner().spawn(level, spec, setUp)
                : requireNonNull(create(origin, () -> cosmetic.spawner().spawn(level, spec, setUp)));
    }

    /** Gives an origin to the actor that a task returns, and to all that is spawned meanwhile. */
    @Nullable
    GameActor create(CosmeticRequest origin, Supplier<@Nullable GameActor> task) {
        CosmeticRequest outer = creating;
        creating = origin;
        try {
            GameActor actor = task.get();
            if (byActor.size() >= pruneAtSize) {
                byActor.keySet().removeIf(GameActor::isDead);
                pruneAtSize = MIN_PRUNE_SIZE + 2 * byActor.size();
            }
            if (actor != null) {
                byActor.put(actor, origin);
            }
            return actor;
        } finally {
            creating = outer;
        }
    }

    /** Forgets the actors that are dead or whose origin passes a test, and returns them, oldest first. */
    List<GameActor> remove(Predicate<CosmeticRequest> test) {
        List<GameActor> removed = byActor.entrySet().stream()
                .filter(entry -> entry.getKey().isDead() || test.test(entry.getValue()))
                .map(Map.Entry::getKey)
                .toList();
        removed.forEach(byActor::remove);
        return removed;
    }

    private @Nullable CosmeticRequest originOf(@Nullable GameActor actor) {
        for (GameActor above = actor; above != null; above = (GameActor) above.parent(PoseView.LIVE)) {
            CosmeticRequest origin = byActor.get(above);
            if (origin != null) {
                return origin;
            }
        }
        return null;
    }

    /** The name of a component's function or timer starts with that of its actor, which may have slashes too. */
    private @Nullable GameActor runningActor() {
        ComponentSlot beginning = cosmetic.starter().beginning();
        if (beginning != null) {
            return beginning.actor();
        }
        String caller = cosmetic.callers().callerName();
        for (int end = caller.lastIndexOf('/'); end > 0; end = caller.lastIndexOf('/', end - 1)) {
            GameActor actor = cosmetic.registry().find(caller.substring(0, end));
            if (actor != null) {
                return actor;
            }
        }
        return null;
    }
}
