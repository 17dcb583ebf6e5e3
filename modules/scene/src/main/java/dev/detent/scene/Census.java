package dev.detent.scene;

import dev.detent.plugin.Data;
import dev.detent.world.ComponentSpec;

/** Counts what some entries would expand to, and refuses the entry that passes a limit. */
final class Census {
    static final int MAX_ACTORS = 1_000_000;
    static final int MAX_COMPONENTS = 4_000_000;

    static final int MAX_RELATIONS = 4_000_000;

    private static final long LEAST_BYTES_OF_AN_ACTOR = 300;
    private static final long LEAST_BYTES_OF_A_COMPONENT = 60;

    private final String subject;
    private long actors;
    private long components;
    private long relations;
    private int depth;

    Census(String subject) {
        this.subject = subject;
    }

    void add(Draft draft, Data entry) {
        Census below = draft.children().census();
        long copies = draft.repeat().map(Repeat::copies).orElse(1);
        actors += copies * (1 + below.actors);
        components += copies * (draft.components().size() + below.components);
        relations += copies * (relationsOf(draft) + below.relations);
        depth = Math.max(depth, below.depth + 1);
        if (actors > MAX_ACTORS) {
            throw entry.error(subject + " would have more than the limit of " + MAX_ACTORS + " actors");
        }
        if (components > MAX_COMPONENTS) {
            throw entry.error(subject + " would have more than the limit of " + MAX_COMPONENTS + " components");
        }
        if (relations > MAX_RELATIONS) {
            throw entry.error(
                    subject + " would have more than the limit of " + MAX_RELATIONS + " prerequisites and sets");
        }
        if (depth > ActorReader.MAX_NESTING) {
            throw ActorReader.tooDeep(entry);
        }
    }

    /** Less than the memory that all would take once they are loaded. */
    long leastBytes() {
        return actors * LEAST_BYTES_OF_AN_ACTOR + components * LEAST_BYTES_OF_A_COMPONENT;
    }

    private static long relationsOf(Draft draft) {
        long count = 0;
        for (ComponentSpec component : draft.components()) {
            count += component.prerequisites().size();
            count += component
                    .tick()
                    .map(tick -> tick.sets().size()
                            + tick.afterSets().size()
                            + tick.beforeSets().size())
                    .orElse(0);
        }
        return count;
    }
}
