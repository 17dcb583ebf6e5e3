package dev.detent.world.runtime;

import dev.detent.plugin.Data;
import dev.detent.tick.api.state.Rewound;
import dev.detent.world.ActorSpec;
import dev.detent.world.ComponentSpec;
import dev.detent.world.pose.PoseView;
import dev.detent.world.spawn.PlannedActor;
import dev.detent.world.spawn.SpawnPlan;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compares the living actors with the levels and the templates that they came from. It changes nothing. */
@Rewound(false)
final class SceneComparison {
    /** A small save can claim that each of its actors came from a huge template. */
    private static final int MAX_PLANNED = 5_000_000;

    private final GameWorld world;

    SceneComparison(GameWorld world) {
        this.world = world;
    }

    /** The living actor that a level has made for a name; null if there is none, or a spawn has taken the name. */
    @Nullable
    GameActor findFromLevel(String name) {
        GameActor actor = world.registry().find(name);
        return actor != null && actor.isFromLevel() ? actor : null;
    }

    /** The living actors that a level has made, and that no level lists now. */
    List<GameActor> unplannedActors() {
        Set<String> planned = new HashSet<>();
        world.levels().forEach(level -> level.plan().forEach(each -> planned.add(each.name())));
        return world.livingActors().stream()
                .filter(actor -> actor.isFromLevel() && !planned.contains(actor.name()))
                .toList();
    }

    /**
     * Visits each living actor that was spawned from a template, with the plan of what the template makes now. The
     * plan starts with the actor itself. A child that has a template too is visited only as part of its parent's plan.
     */
    void forEachSpawn(BiConsumer<GameActor, List<PlannedActor>> action) {
        requireFewPlanned();
        Set<String> children = new HashSet<>();
        for (GameActor actor : List.copyOf(world.livingActors())) {
            ActorSpec template = templateOf(actor);
            if (template == null || actor.isDead() || (!children.isEmpty() && children.contains(actor.name()))) {
                continue;
            }
            List<PlannedActor> plan = template.children().isEmpty()
                    ? List.of(new PlannedActor(actor.baseName(), template, Data.absent()))
                    : SpawnPlan.of(
                            List.of(template.named(actor.name())
                                    .childOf(Data.absent())
                                    .cosmetic(false)),
                            Map.of());
            for (PlannedActor child : plan.subList(1, plan.size())) {
                if (!child.spec().template().isEmpty() && world.registry().find(child.name()) != null) {
                    children.add(child.name());
                }
            }
            action.accept(actor, plan);
        }
    }

    /** The living spawned actors that pass a test, without the children that the templates of living spawns have. */
    List<GameActor> spawnsOutsideTemplates(Predicate<GameActor> wanted) {
        Set<GameActor> outside = world.livingActors().stream()
                .filter(actor -> !actor.isFromLevel() && wanted.test(actor))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        if (!outside.isEmpty()) {
            forEachSpawn((root, plan) -> plan.subList(1, plan.size())
                    .forEach(child -> outside.remove(world.registry().find(child.name()))));
        }
        return List.copyOf(outside);
    }

    /** The names of the cosmetic actors that are there, or will be, without those of their descendants. */
    Set<String> cosmeticRoots() {
        return world.cosmeticRequests().all().stream()
                .filter(request -> !request.isObsolete() && !(request.actor != null && request.actor.isDead()))
                .map(request -> request.root().name())
                .collect(Collectors.toSet());
    }

    /**
     * The planned components that an actor does not have. An entry is looked for by its factory before its name, since
     * a later build may insert a {@code mesh} before another, which is then {@code mesh#2}.
     */
    static List<ComponentSpec> missingComponents(PlannedActor planned, GameActor actor) {
        List<ComponentSlot> slots = actor.slots();
        slots.removeIf(slot -> !slot.isIn(PoseView.LIVE));
        List<ComponentSpec> missing = new ArrayList<>(planned.components());
        missing.removeIf(spec -> removeFirst(slots, slot -> slot.spec().factory() == spec.factory()));
        missing.removeIf(spec ->
                removeFirst(slots, slot -> slot.name().equals(spec.name().asString())));
        return missing;
    }

    private @Nullable ActorSpec templateOf(GameActor actor) {
        return actor.isFromLevel()
                ? null
                : actor.template().map(world.templates()::get).orElse(null);
    }

    /** It counts before anything is planned or spawned, so that the refusal is quick. */
    private void requireFewPlanned() {
        Map<ActorSpec, Long> sizes = new IdentityHashMap<>();
        long count = 0;
        for (GameActor actor : world.livingActors()) {
            ActorSpec template = templateOf(actor);
            count += template == null ? 0 : sizes.computeIfAbsent(template, SceneComparison::countActors);
        }
        if (count > MAX_PLANNED) {
            throw new IllegalStateException("The templates of the living spawned actors have " + count
                    + " actors in all, and the limit for a save is " + MAX_PLANNED + ".");
        }
    }

    private static long countActors(ActorSpec spec) {
        return 1
                + spec.children().stream()
                        .mapToLong(SceneComparison::countActors)
                        .sum();
    }

    private static boolean removeFirst(List<ComponentSlot> slots, Predicate<ComponentSlot> test) {
        for (int i = 0; i < slots.size(); i++) {
            if (test.test(slots.get(i))) {
                slots.remove(i);
                return true;
            }
        }
        return false;
    }
}
