package dev.detent.scene;

import dev.detent.plugin.Data;
import dev.detent.world.ComponentSpec;

/**
 * Counts the actors, components and prerequisites that a scene would have once its repeats and templates are expanded,
 * and refuses the entry that takes it past a limit.
 */
final class SceneSizeCheck {
    static final int MAX_ACTORS = 1_000_000;
    static final int MAX_COMPONENTS = 4_000_000;

    /** Prerequisites and uses of sets, together. */
    static final int MAX_RELATIONS = 4_000_000;

    private static final long MIN_BYTES_PER_ACTOR = 300;
    private static final long MIN_BYTES_PER_COMPONENT = 60;

    private final String subject;
    private long actors;
    private long components;
    private long relations;
    private int depth;

    SceneSizeCheck(String subject) {
        this.subject = subject;
    }

    void add(ParsedActor actor, Data entry) {
        SceneSizeCheck below = actor.children().sizeCheck();
        long copies = actor.repeat().map(RepeatGrid::copies).orElse(1);
        actors += copies * (1 + below.actors);
        components += copies * (actor.components().size() + below.components);
        relations += copies * (relationsOf(actor) + below.relations);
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
        if (depth > SceneActorReader.MAX_NESTING) {
            throw SceneActorReader.tooDeep(entry);
        }
    }

    /** A lower bound on the memory that the counted actors take once they are loaded. */
    long minBytes() {
        return actors * MIN_BYTES_PER_ACTOR + components * MIN_BYTES_PER_COMPONENT;
    }

    private static long relationsOf(ParsedActor actor) {
        long count = 0;
        for (ComponentSpec component : actor.components()) {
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
