package dev.detent.world.runtime;

import dev.detent.tick.api.state.Rewound;
import dev.detent.world.Actor;
import dev.detent.world.KeepPose;
import dev.detent.world.pose.PoseView;
import dev.detent.world.source.SceneMigrations;
import dev.detent.world.spawn.PlannedActor;
import dev.detent.world.spawn.SpawnPlan;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The saved actors that the game has declared as removed from the scene. They are loaded without their components and
 * then destroyed, so that whatever refers to one finds a destroyed actor. What the scene still has is never among them,
 * and nor is an actor that code has made with no template.
 */
@Rewound(false)
final class RemovedActors {
    /** The number of a repeat's copy, or of a name that was taken. */
    private static final Pattern NUMBER = Pattern.compile("[.#]\\d{1,18}$");

    private final GameWorld world;
    private final SceneMigrations migrations;
    private final Set<GameActor> removed = new LinkedHashSet<>();

    RemovedActors(GameWorld world, SceneMigrations migrations) {
        this.world = world;
        this.migrations = migrations;
    }

    /** Call it when the saved actors have been made. */
    void find() {
        if (!migrations.hasRemovals()) {
            return;
        }
        SceneComparison scene = new SceneComparison(world);
        List<GameActor> lost = scene.unplannedActors();
        lost.stream()
                .filter(actor -> isDeclared(actor.name()) || hasRemovedTemplate(actor))
                .forEach(removed::add);
        lost.stream().filter(this::hasRemovedAncestor).forEach(removed::add);
        Set<String> inTemplates = new HashSet<>();
        scene.forEachSpawn((root, plan) -> plan.stream()
                .skip(1)
                .map(PlannedActor::name)
                .filter(name -> world.registry().find(name) != null)
                .forEach(inTemplates::add));
        for (GameActor actor : world.livingActors()) {
            if (!actor.isListed()
                    && !inTemplates.contains(actor.name())
                    && (hasRemovedTemplate(actor) || isRemovedChild(actor))) {
                removed.add(actor);
            }
        }
    }

    boolean contains(GameActor actor) {
        return removed.contains(actor);
    }

    /** Other actors that the game had attached to them stay where they are. */
    void destroy() {
        for (GameActor actor : removed) {
            for (Actor child : List.copyOf(actor.children())) {
                if (!removed.contains(child)) {
                    child.detach(KeepPose.WORLD);
                }
            }
        }
        removed.forEach(GameActor::destroy);
    }

    private boolean hasRemovedTemplate(GameActor actor) {
        return actor.template()
                .filter(name ->
                        migrations.isRemovedActor(name) && !world.templates().containsKey(name))
                .isPresent();
    }

    private boolean hasRemovedAncestor(GameActor actor) {
        return actor.parent(PoseView.LIVE) instanceof GameActor parent
                && (contains(parent) || hasRemovedAncestor(parent));
    }

    /** A spawn's child is named {@code root/child}, and is younger than its root. */
    private boolean isRemovedChild(GameActor actor) {
        int slash = actor.baseName().indexOf('/');
        if (slash < 0) {
            return false;
        }
        GameActor root = world.registry().find(actor.name().substring(0, slash));
        if (root == null) {
            return isDeclared(actor.name());
        }
        return !root.isListed()
                && root.template().isPresent()
                && (contains(root)
                        || isDeclared(root.template().get() + actor.name().substring(slash), 1));
    }

    private boolean isDeclared(String name) {
        return isDeclared(name, 0);
    }

    /** Whether a part of a name is declared, alone or with those before it, and with or without its number. */
    private boolean isDeclared(String name, int firstPart) {
        String[] parts = name.split("/", SpawnPlan.MAX_DEPTH);
        String path = "";
        String plainPath = "";
        for (int i = 0; i < parts.length; i++) {
            String plain = NUMBER.matcher(parts[i]).replaceFirst("");
            path = i == 0 ? parts[i] : path + "/" + parts[i];
            plainPath = i == 0 ? plain : plainPath + "/" + plain;
            if (i >= firstPart && Stream.of(parts[i], plain, path, plainPath).anyMatch(migrations::isRemovedActor)) {
                return true;
            }
        }
        return false;
    }
}
