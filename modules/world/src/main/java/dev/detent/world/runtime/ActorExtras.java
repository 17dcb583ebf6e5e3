package dev.detent.world.runtime;

import dev.detent.world.pose.LocalTransform;
import dev.detent.world.pose.MoveGuard;
import org.jspecify.annotations.Nullable;

/** The state that few actors have, kept apart so that the others stay small. */
final class ActorExtras {
    double timeDilation = 1;

    @Nullable
    MoveGuard guard;

    /** The pose that its parallel functions have set, until the game thread commits it. */
    @Nullable
    LocalTransform staged;
}
