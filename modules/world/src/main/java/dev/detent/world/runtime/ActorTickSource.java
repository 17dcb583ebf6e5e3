package dev.detent.world.runtime;

import dev.detent.tick.api.host.TickSource;
import dev.detent.world.pose.NestedPose;
import dev.detent.world.pose.PoseView;
import java.util.ArrayList;
import java.util.List;

/** The part of a {@link TickSource} that is the same for all the tick functions of an actor. */
interface ActorTickSource extends TickSource {
    GameActor actor();

    @Override
    default Object ownActor() {
        return actor();
    }

    @Override
    default List<?> ownActorsAncestors() {
        List<NestedPose> ancestors = new ArrayList<>();
        for (NestedPose above = actor().parent(PoseView.LIVE); above != null; above = above.parent(PoseView.LIVE)) {
            ancestors.add(above);
        }
        return ancestors;
    }

    @Override
    default void commitMove() {
        actor().commitStagedMove();
    }
}
