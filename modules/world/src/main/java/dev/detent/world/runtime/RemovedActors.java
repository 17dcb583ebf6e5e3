package dev.detent.world.runtime;

import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.world.Actor;
import dev.detent.world.KeepPose;
import dev.detent.world.source.SceneMigrations;
import dev.detent.world.spawn.SpawnPlan;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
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

    private static final String LOOSE_CHILDREN = "looseChildren";

    private final GameWorld world;
    private final SceneMigrations migrations;
    private final Set<GameActor> removed = new LinkedHashSet<>();

    RemovedActors(GameWorld world, SceneMigrations migrations) {
        this.world = world;
        this.migrations = migrations;
    }

    /** Notes the children that no template accounts for: code has made them, or their roots are destroyed. */
    void save(SaveWriter out) {
        List<GameActor> loose = new SceneComparison(world).spawnsOutsideTemplates(RemovedActors::isNamedAsChild);
        if (!loose.isEmpty()) {
            NameRanges names = new NameRanges();
            loose.forEach(actor -> names.add(actor.name()));
            names.save(out, LOOSE_CHILDREN);
        }
    }

    /**
     * Call it when the saved actors have been made.
     *
     * @param hasRemovedEntry tells whether a saved component of an actor has lost its entry in the scene
     */
    void find(SaveReader in, Predicate<GameActor> hasRemovedEntry) {
        if (!migrations.hasRemovals()) {
            return;
        }
        SceneComparison scene = new SceneComparison(world);
        // A parent is older than its nested children, so it comes first.
        for (GameActor actor : scene.unplannedActors()) {
            if (isDeclared(actor.name()) || hasRemovedTemplate(actor) || isNestedInRemoved(actor)) {
                removed.add(actor);
            }
        }
        NameRanges loose = new NameRanges();
        if (in.has(LOOSE_CHILDREN)) {
            loose.load(in, LOOSE_CHILDREN);
        }
        for (GameActor actor : scene.spawnsOutsideTemplates(each -> isNamedAsChild(each) || hasRemovedTemplate(each))) {
            if (hasRemovedTemplate(actor)
                    || (isRemovedChild(actor) && (!loose.contains(actor.name()) || hasRemovedEntry.test(actor)))) {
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

    /** It goes by the name, since the game may have attached the actor to another. */
    private boolean isNestedInRemoved(GameActor actor) {
        String name = actor.name();
        GameActor parent = world.registry().find(name.substring(0, Math.max(0, name.lastIndexOf('/'))));
        return parent != null && contains(parent);
    }

    private static boolean isNamedAsChild(GameActor actor) {
        return actor.baseName().contains("/");
    }

    /** A spawn's child is named {@code root/child}, and is younger than its root. */
    private boolean isRemovedChild(GameActor actor) {
        int slash = actor.baseName().indexOf('/');
        GameActor root = world.registry().find(actor.name().substring(0, slash));
        if (root == null) {
            return isDeclared(actor.name());
        }
        return !root.isFromLevel()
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
