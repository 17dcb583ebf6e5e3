package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.world.ActorSpec;
import dev.detent.world.pose.PoseView;
import dev.detent.world.pose.SavedPoses;
import dev.detent.world.spawn.SpawnPlan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Saves the living actors, apart from their components, and makes them again with their ids, names and parents. */
@Rewound(false)
final class ActorLoader {
    /** Leaves room to count on, and keeps a number within the digits that a name's number may have. */
    static final long MAX_COUNTER = 100_000_000_000_000_000L;

    private final GameWorld world;
    private final Predicate<String> removedTypes;
    private final Map<GameActor, SaveReader> loaded = new LinkedHashMap<>();
    private final Map<Long, GameActor> byId = new HashMap<>();

    /** Each actor's slots as the save lists them, with those of removed types. */
    private final Map<GameActor, List<ComponentSlot>> slots = new HashMap<>();

    ActorLoader(GameWorld world, Predicate<String> removedTypes) {
        this.world = world;
        this.removedTypes = removedTypes;
    }

    static void save(GameActor actor, SaveWriter out) {
        saveIdentity(actor, out);
        if (actor.isFromLevel()) {
            out.flag("listed", true);
        }
        SavedPoses.save(actor, out);
        if (actor.parent(PoseView.LIVE) instanceof GameActor parent) {
            out.number("parent", parent.id());
        }
        if (actor.timeDilation() != 1) {
            out.number("timeDilation", actor.timeDilation());
        }
    }

    static void saveIdentity(GameActor actor, SaveWriter out) {
        out.text("name", actor.baseName());
        out.number("id", actor.id());
        if (actor.nameNumber() != 0) {
            out.number("number", actor.nameNumber());
        }
        if (!actor.level().isMain()) {
            out.text("level", actor.level().name());
        }
        actor.template().ifPresent(template -> out.text("template", template));
    }

    /** An actor with a saved identity, which is in no list yet. */
    GameActor newActor(SaveReader in) {
        return new GameActor()
                .fillIn(
                        in.whole("id", 1, Long.MAX_VALUE),
                        ActorSpec.of(in.text("name")).name().asString(),
                        in.has("number") ? in.whole("number", 1, MAX_COUNTER) : 0,
                        in.has("level") ? world.level(in.text("level")) : world.mainLevel(),
                        in.has("template") ? in.text("template") : "",
                        in.has("listed") && in.flag("listed"));
    }

    /** Adds the saved actors to an empty world. */
    void create(List<SaveReader> saved) {
        ActorRegistry registry = world.registry();
        registry.clearCounters();
        for (SaveReader in : saved) {
            // The registry's searches rely on ids and numbers that rise together.
            in.whole("id", registry.lastId() + 1, MAX_COUNTER);
            long number = in.has("number") ? in.whole("number", registry.lastNumber() + 1, MAX_COUNTER) : 0;
            String name = ActorRegistry.numbered(in.text("name"), number);
            if (registry.find(name) != null) {
                throw in.error("two actors are named " + Data.of(name));
            }
            GameActor actor = newActor(in);
            registry.addSaved(actor);
            actor.level().add(actor);
            actor.initialize(ActorSpec.of(name), null);
            loaded.put(actor, in);
            byId.put(actor.id(), actor);
        }
        loaded.forEach((actor, in) -> requireFewAncestors(in));
        place();
    }

    /** Gives every actor its saved parent, pose and dilation, whatever a factory has done to them. */
    void place() {
        loaded.forEach((actor, in) -> {
            if (actor.isDead()) {
                throw in.error("a component's factory has destroyed the actor");
            }
            if (actor.parent(PoseView.LIVE) != parentOf(in)) {
                SavedPoses.setParent(actor, null);
            }
        });
        loaded.forEach((actor, in) -> {
            SavedPoses.setParent(actor, parentOf(in));
            SavedPoses.load(actor, in);
            double dilation = in.has("timeDilation") ? in.finiteDouble("timeDilation") : 1;
            if (dilation != actor.timeDilation()) {
                actor.setTimeDilation(dilation);
            }
        });
    }

    Map<GameActor, SaveReader> loaded() {
        return loaded;
    }

    boolean isRemovedType(String type) {
        return removedTypes.test(type);
    }

    GameActor find(SaveReader in, String key) {
        GameActor actor = byId.get(in.whole(key, 1, MAX_COUNTER));
        if (actor == null) {
            throw in.error("it refers to an actor that the save does not have");
        }
        return actor;
    }

    void addSlot(ComponentSlot slot) {
        slots.computeIfAbsent(slot.actor(), actor -> new ArrayList<>(2)).add(slot);
    }

    ComponentSlot slotOf(GameActor actor, SaveReader in) {
        List<ComponentSlot> own = slots.getOrDefault(actor, List.of());
        return own.get(in.integer("index", 0, own.size() - 1));
    }

    private @Nullable GameActor parentOf(SaveReader in) {
        return in.has("parent") ? find(in, "parent") : null;
    }

    /** A cycle has too many too. */
    private void requireFewAncestors(SaveReader in) {
        int count = 0;
        for (GameActor above = parentOf(in); above != null; above = parentOf(requireNonNull(loaded.get(above)))) {
            if (++count > SpawnPlan.MAX_DEPTH) {
                throw in.error("the actor has more than " + SpawnPlan.MAX_DEPTH + " ancestors");
            }
        }
    }
}
