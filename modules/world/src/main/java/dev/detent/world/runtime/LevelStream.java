package dev.detent.world.runtime;

import dev.detent.plugin.Data;
import java.util.BitSet;

/** Loads one level a few actors at a time. Which actors come in which frame follows from the scene alone. */
final class LevelStream {
    int actorsPerFrame;

    private final GameLevel level;
    private final ActorSpawner spawner;

    /** By index in the level's plan. */
    private final BitSet created = new BitSet();

    private int next;

    LevelStream(GameLevel level, ActorSpawner spawner) {
        this.level = level;
        this.spawner = spawner;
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
        Integer index = level.planIndexByName().get(name);
        if (index != null && !created.get(index) && level.isStreamedBy(this)) {
            Data parent = level.plan().get(index).parent();
            if (parent.isPresent()) {
                createEarly(parent.asString());
            }
            create(index);
        }
    }

    private void create(int index) {
        // The parent's factory may have asked for it already.
        if (!created.get(index)) {
            created.set(index);
            spawner.create(level, level.plan().get(index), true);
        }
    }
}
