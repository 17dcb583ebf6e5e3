package dev.detent.scene;

import dev.detent.plugin.Data;

/** Counts what some entries would expand to, and refuses the entry that passes a limit. */
final class Census {
    static final int MAX_ACTORS = 1_000_000;
    static final int MAX_COMPONENTS = 4_000_000;

    private final String subject;
    private long actors;
    private long components;
    private int depth;

    Census(String subject) {
        this.subject = subject;
    }

    void add(Draft draft, Data entry) {
        Census below = draft.children().census();
        long copies = draft.repeat().map(Repeat::copies).orElse(1);
        actors += copies * (1 + below.actors);
        components += copies * (draft.components().size() + below.components);
        depth = Math.max(depth, below.depth + 1);
        if (actors > MAX_ACTORS) {
            throw entry.error(subject + " would have more than the limit of " + MAX_ACTORS + " actors");
        }
        if (components > MAX_COMPONENTS) {
            throw entry.error(subject + " would have more than the limit of " + MAX_COMPONENTS + " components");
        }
        if (depth > ActorReader.MAX_NESTING) {
            throw ActorReader.tooDeep(entry);
        }
    }
}
