package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.world.spawn.PlannedActor;
import java.util.BitSet;

/** Loads one level a few actors at a time. Which actors come in which frame follows from the scene alone. */
final class LevelStream {
    int actorsPerFrame;

    private final GameLevel level;
    private final ActorSpawner spawner;
    private final ActorRegistry actors;

    // Both are by index in the level's plan. An actor that was left out counts as created, and has the id 0.
    private final BitSet created = new BitSet();
    private final long[] ids;

    private int next;

    LevelStream(GameLevel level, ActorSpawner spawner, ActorRegistry actors) {
        this.level = level;
        this.spawner = spawner;
        this.actors = actors;
        ids = new long[level.plan().size()];
    }

    void visitState(StateVisitor visitor) {
        visitor.number("actorsPerFrame", actorsPerFrame);
        visitor.number("created", created.cardinality());
        visitor.number("next", next);
    }

    boolean isFinished() {
        return created.nextClearBit(next) >= level.plan().size();
    }

    /** Creates the next actors. Call it inside {@link ActorSpawner#run}. */
    void createNext(int count) {
        for (int i = 0; i < count && level.isStreamedBy(this) && !isFinished(); i++) {
            next = created.nextClearBit(next);
            create(next);
        }
    }

    /**
     * Creates an actor before its turn, with its ancestors, if the level has one of that name that is still to come.
     */
    void createEarly(String name) {
        if (isStillToCome(name)) {
            spawner.join(() -> createWithAncestors(indexOf(name)));
        }
    }

    boolean isStillToCome(String name) {
        Integer index = level.planIndexByName().get(name);
        return index != null && !created.get(index) && level.isStreamedBy(this);
    }

    /** Gives an actor its turn back, if the call that created it early has failed. */
    void creationUndone(GameActor actor) {
        Integer index = level.planIndexByName().get(actor.name());
        if (index != null && ids[index] == actor.id()) {
            created.clear(index);
            next = Math.min(next, index);
        }
    }

    /** Actors are saved by name, since a later build's level may have others. */
    void save(SaveWriter out) {
        out.number("actorsPerFrame", actorsPerFrame);
        out.number("next", next);
        out.<Integer>sections("created", created.stream().boxed().toList(), (entry, index) -> {
            entry.text("name", level.plan().get(index).name());
            entry.number("id", ids[index]);
        });
    }

    void load(SaveReader in) {
        actorsPerFrame = in.integer("actorsPerFrame", 1, Integer.MAX_VALUE);
        for (SaveReader entry : in.sections("created")) {
            Integer index = level.planIndexByName().get(entry.text("name"));
            if (index != null) {
                created.set(index);
                ids[index] = entry.whole("id", 0, Long.MAX_VALUE);
            }
        }
        next = Math.min(in.integer("next", 0, Integer.MAX_VALUE), created.nextClearBit(0));
    }

    private void createWithAncestors(int index) {
        Data parent = level.plan().get(index).parent();
        if (parent.isPresent() && isStillToCome(parent.asString())) {
            createWithAncestors(indexOf(parent.asString()));
        }
        // The parent's factory may have asked for it already, or unloaded the level.
        if (!created.get(index) && level.isStreamedBy(this)) {
            create(index);
        }
    }

    private void create(int index) {
        created.set(index);
        PlannedActor planned = level.plan().get(index);
        Data parent = planned.parent();
        // By id, since another actor may have taken the name of a parent that was destroyed.
        if (!parent.isPresent() || actors.find(ids[indexOf(parent.asString())]) != null) {
            ids[index] = actors.nextId();
            spawner.create(level, planned, true);
        }
    }

    private int indexOf(String name) {
        return requireNonNull(level.planIndexByName().get(name));
    }
}
