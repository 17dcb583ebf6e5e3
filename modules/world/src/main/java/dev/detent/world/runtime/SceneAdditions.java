package dev.detent.world.runtime;

import dev.detent.tick.api.state.Rewound;
import dev.detent.world.ComponentSpec;
import dev.detent.world.spawn.PlannedActor;
import dev.detent.world.spawn.SpawnPlan;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Gives a loaded game the levels, actors and components that the scene has gained since the save was made. */
@Rewound(false)
final class SceneAdditions {
    private final GameWorld world;
    private final GoneEntries gone;
    private final List<GameLevel> newLevels;
    private final SceneComparison scene;
    private final Set<String> newActors = new HashSet<>();
    private final List<ComponentSlot> newComponents = new ArrayList<>();

    /** @param newLevels those that the save does not know, and that the scene loads at its start */
    SceneAdditions(GameWorld world, GoneEntries gone, List<GameLevel> newLevels) {
        this.world = world;
        this.gone = gone;
        this.newLevels = newLevels;
        scene = new SceneComparison(world);
    }

    /**
     * Creates all that is new, runs a task, and then begins it. So the task, which completes the saved objects, can
     * find the new ones, and these begin in a whole game.
     */
    void addAround(Runnable task) {
        newLevels.forEach(level -> level.setLoaded(true));
        List<GameActor> lost = scene.unplannedActors();
        RenamedActors renamed = new RenamedActors(world, lost, this::isNew);
        world.spawner().run(() -> {
            Set<String> cosmetics = scene.cosmeticRoots();
            scene.forEachSpawn((root, plan) -> addToSpawn(root, plan, cosmetics));
            world.levels().forEach(level -> addToLevel(level, renamed));
            // The next save must not offer them for another new name.
            lost.forEach(GameActor::countAsSpawned);
            task.run();
        });
        FailureCollector failures = new FailureCollector();
        newComponents.forEach(slot -> world.destroyer().tellSiblings(slot, failures));
        failures.rethrow();
    }

    private void addToLevel(GameLevel level, RenamedActors renamed) {
        Function<String, @Nullable GameActor> living = name -> {
            GameActor actor = scene.findFromLevel(name);
            return actor != null ? actor : renamed.find(name);
        };
        for (PlannedActor planned : level.plan()) {
            GameActor actor = living.apply(planned.name());
            if (actor != null) {
                addComponents(planned, actor);
            } else if (level.isLoaded() && !gone.hasActor(renamed.oldNameOf(planned))) {
                addActor(level, planned, living, true);
            }
        }
        if (newLevels.contains(level)) {
            level.requestOwnCosmetics();
        } else if (!newActors.isEmpty()) {
            // The load has asked for all the others.
            addCosmetics(
                    CosmeticRequest.Origin.LEVEL,
                    level,
                    level.wholePlan(),
                    root -> root.parent().isPresent()
                            && newActors.contains(root.parent().asString()));
        }
    }

    private void addToSpawn(GameActor root, List<PlannedActor> plan, Set<String> cosmetics) {
        addComponents(plan.get(0), root);
        if (plan.size() == 1) {
            return;
        }
        for (PlannedActor child : world.ownActors(plan.subList(1, plan.size()))) {
            GameActor actor = world.registry().find(child.name());
            if (actor == null) {
                addActor(root.level(), child, world.registry()::find, false);
            } else {
                addComponents(child, actor);
            }
        }
        addCosmetics(
                CosmeticRequest.Origin.CHILD,
                root.level(),
                plan,
                child -> isNew(child) && !cosmetics.contains(child.name()));
    }

    private boolean isNew(PlannedActor planned) {
        return !gone.hasActor(planned.name()) && world.registry().find(planned.name()) == null;
    }

    private void addActor(
            GameLevel level, PlannedActor planned, Function<String, @Nullable GameActor> living, boolean fromLevel) {
        GameActor parent =
                planned.parent().isPresent() ? living.apply(planned.parent().asString()) : null;
        boolean hasPlace = parent == null
                ? !planned.parent().isPresent()
                : !parent.isDead() && parent.level() == level && parent.ancestorCount() < SpawnPlan.MAX_DEPTH;
        if (hasPlace && isNew(planned)) {
            world.spawner().createUnder(parent, level, planned, fromLevel);
            newActors.add(planned.name());
        }
    }

    private void addComponents(PlannedActor planned, GameActor actor) {
        for (ComponentSpec spec : SceneComparison.missingComponents(planned, actor)) {
            if (!gone.hasComponent(actor, spec) && !actor.isDead()) {
                boolean taken = actor.componentNames().contains(spec.name().asString());
                newComponents.add(world.spawner().createOn(actor, taken ? spec.named(spec.type()) : spec));
            }
        }
    }

    /** Asks for those trees of cosmetic actors in a plan whose roots pass a test. */
    private void addCosmetics(
            CosmeticRequest.Origin origin,
            GameLevel level,
            List<PlannedActor> plan,
            Predicate<PlannedActor> isNewRoot) {
        List<PlannedActor> wanted = CosmeticRequests.treesOf(plan).stream()
                .filter(tree -> isNewRoot.test(tree.get(0)))
                .flatMap(List::stream)
                .toList();
        if (!wanted.isEmpty()) {
            world.requestCosmetics(cosmetics -> cosmetics.createLater(origin, level, wanted));
        }
    }
}
