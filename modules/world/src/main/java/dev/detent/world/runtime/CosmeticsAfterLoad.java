package dev.detent.world.runtime;

import dev.detent.plugin.Data;
import dev.detent.tick.api.state.Rewound;
import dev.detent.world.ActorSpec;
import dev.detent.world.spawn.PlannedActor;
import dev.detent.world.spawn.SpawnPlan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Asks for the cosmetic actors that go with a world which has just been loaded. They are not saved. Those that hung
 * from the old actors die with them, so the scene's are made again.
 */
@Rewound(false)
final class CosmeticsAfterLoad {
    private CosmeticsAfterLoad() {}

    /**
     * @param loadedBefore the levels that were loaded before the load
     * @param loadedAfresh those that have been loaded from the scene, and so have asked for theirs
     */
    static void request(GameWorld world, Set<GameLevel> loadedBefore, Set<GameLevel> loadedAfresh) {
        for (GameLevel level : world.levels()) {
            if (loadedAfresh.contains(level)) {
                continue;
            }
            world.requestCosmetics(cosmetics -> cosmetics.setVisible(level, !level.isHidden()));
            if (level.isLoaded() && loadedBefore.contains(level)) {
                requestChildren(world, level, level.wholePlan());
            } else {
                world.requestCosmetics(cosmetics -> cosmetics.clearLater(level));
                if (level.isLoaded()) {
                    level.requestOwnCosmetics();
                }
            }
        }
        Map<String, Boolean> hasCosmetics = new HashMap<>();
        for (GameActor actor : world.livingActors()) {
            ActorSpec template = world.templates().get(actor.template().orElse(""));
            if (template != null
                    && hasCosmetics.computeIfAbsent(template.template(), name -> hasCosmeticChildren(template))
                    && wasSpawnedAsRoot(actor)) {
                ActorSpec spawned =
                        template.named(actor.name()).childOf(Data.absent()).cosmetic(false);
                requestChildren(world, actor.level(), SpawnPlan.of(List.of(spawned), Map.of()));
            }
        }
    }

    private static boolean hasCosmeticChildren(ActorSpec spec) {
        return spec.children().stream().anyMatch(child -> child.isCosmetic() || hasCosmeticChildren(child));
    }

    private static boolean wasSpawnedAsRoot(GameActor actor) {
        int slash = actor.name().lastIndexOf('/');
        return !actor.level().planIndexByName().containsKey(actor.name())
                && (slash < 0 || actor.world().registry().find(actor.name().substring(0, slash)) == null);
    }

    /** Asks for those cosmetic actors of a plan that have a simulated ancestor. */
    private static void requestChildren(GameWorld world, GameLevel level, List<PlannedActor> plan) {
        Set<String> standAlone = new HashSet<>();
        List<PlannedActor> children = new ArrayList<>();
        for (PlannedActor planned : plan) {
            if (!planned.spec().isCosmetic()) {
                continue;
            }
            if (!planned.parent().isPresent()
                    || standAlone.contains(planned.parent().asString())) {
                standAlone.add(planned.name());
            } else {
                children.add(planned);
            }
        }
        if (!children.isEmpty()) {
            world.requestCosmetics(cosmetics -> cosmetics.createLater(level, children));
        }
    }
}
