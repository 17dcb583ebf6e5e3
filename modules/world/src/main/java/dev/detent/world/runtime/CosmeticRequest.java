package dev.detent.world.runtime;

import dev.detent.tick.api.state.Rewound;
import dev.detent.world.spawn.PlannedActor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One cosmetic actor, with its descendants, that the simulation has asked for. It outlives the actor's creation, so
 * that the actor can be made again after a restore or a load.
 */
@Rewound(false)
final class CosmeticRequest {
    /** How it was asked for. The names are part of the format of saves. */
    enum Origin {
        /** It is one of a level's own actors. */
        LEVEL,
        /** It is a child in the spec of a simulated actor that was spawned. */
        CHILD,
        /** A frame has spawned it, and its name gets a number if that is taken. */
        SPAWN
    }

    final Origin origin;
    final GameLevel level;

    /** The simulated actor that it is a child of. */
    final @Nullable GameActor parent;

    /** Requests with the same number are created together, so that their components find each other as they begin. */
    final long group;

    /** The actor comes first. The plan of a spawn has nothing else. */
    List<PlannedActor> plan;

    /** Null while it is not there. */
    @Nullable
    GameActor actor;

    /** Whether the actor has ended by itself, as a spark does. No restore undoes that, or it would never end. */
    boolean finished;

    CosmeticRequest(Origin origin, GameLevel level, @Nullable GameActor parent, long group, List<PlannedActor> plan) {
        this.origin = origin;
        this.level = level;
        this.parent = parent;
        this.group = group;
        this.plan = plan;
    }

    PlannedActor root() {
        return plan.get(0);
    }

    boolean isObsolete() {
        return finished || (parent != null && parent.isDead());
    }
}
