package dev.detent.animation.component;

import dev.detent.animation.definition.AnimationSetCache;
import dev.detent.assets.pose.ModelFileSource;
import dev.detent.plugin.Data;
import dev.detent.tick.TickControl;
import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.SceneFolder;
import dev.detent.world.ActorOutline;
import dev.detent.world.Presentation;
import java.util.List;

/** What the components of one engine share. */
@Rewound(false)
public record AnimationServices(
        TickControl control,
        Presentation presentation,
        AnimationSetCache sets,
        SceneFolder scene,
        boolean dedicatedServer) {
    /** A dedicated server creates no cosmetic actor, and so need not have its model. */
    boolean creates(ActorOutline actor) {
        return !(dedicatedServer && isCosmetic(actor));
    }

    /** The file of the first mesh among some components or factories that has one; else absent. */
    static Data modelFile(List<?> candidates) {
        for (Object candidate : candidates) {
            if (candidate instanceof ModelFileSource mesh && mesh.modelFile().isPresent()) {
                return mesh.modelFile();
            }
        }
        return Data.absent();
    }

    private static boolean isCosmetic(ActorOutline actor) {
        return actor.isCosmetic()
                || actor.parent().filter(AnimationServices::isCosmetic).isPresent();
    }
}
