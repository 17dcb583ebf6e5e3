package dev.detent.world.runtime;

import dev.detent.plugin.Data;
import dev.detent.world.ComponentSpec;
import dev.detent.world.spawn.PlannedActor;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Carries out one spawn or level load. It creates all the actors and components, then registers all their ticks, then
 * links their prerequisites, and last begins them.
 */
final class ActorSpawner {
    private final GameWorld world;
    private final Map<String, GameActor> actors;
    private final List<GameActor> created = new ArrayList<>();

    /** New actors are added to {@code actors}, which is the world's own map. */
    ActorSpawner(GameWorld world, Map<String, GameActor> actors) {
        this.world = world;
        this.actors = actors;
    }

    List<GameActor> created() {
        return created;
    }

    /** Creates the actors of a plan, which is either a level's own ({@code fromLevel}) or that of a spawn. */
    void create(GameLevel level, List<PlannedActor> plan, boolean fromLevel) {
        for (PlannedActor planned : plan) {
            if (actors.containsKey(planned.name())) {
                throw planned.spec().name().error("an actor named " + Data.of(planned.name()) + " exists already");
            }
            GameActor parent =
                    planned.parent().isPresent() ? actors.get(planned.parent().asString()) : null;
            if (parent == null && planned.parent().isPresent()) {
                // A component's factory has destroyed the parent, so its children are not created.
                continue;
            }
            GameActor actor = new GameActor(planned.name(), level, parent);
            actors.put(planned.name(), actor);
            created.add(actor);
            actor.initialize(planned.spec());
            long salt = world.randomStreams().saltFor(planned.name(), fromLevel);
            List<String> names = planned.componentNames();
            for (int i = 0; i < names.size(); i++) {
                ComponentSpec spec =
                        world.source().latest(planned.spec().components().get(i));
                ComponentSlot slot = new ComponentSlot(actor, spec, names.get(i), salt);
                actor.slots().add(slot);
                // If the component's plugin is being reloaded, the slot stays empty until the new version fills it.
                if (!world.source().isOutdated(spec)) {
                    slot.create();
                }
            }
        }
    }

    void begin() {
        forEachLiving(ComponentSlot::registerTick);
        forEachLiving(world.prerequisites()::connect);
        forEachLiving(ComponentSlot::begin);
        created.forEach(GameActor::publishPose);
    }

    private void forEachLiving(Consumer<ComponentSlot> step) {
        for (GameActor actor : created) {
            if (!actor.isDead()) {
                actor.slots().forEach(step);
            }
        }
    }
}
