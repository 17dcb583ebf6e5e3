package dev.detent.physics.step;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.plugin.Data;

/** One body in the simulation. {@link States} has its numbers. */
public final class Track {
    /** Told on the game thread how a body that moves has fared. */
    public interface Follower {
        /** Called in each frame while the body moves, and once more when it has stopped. */
        void follow(Progress progress);
    }

    public final BodyId id;
    public final Follower follower;

    /** Its actor's name. */
    public final String name;

    BodySpec spec;

    Track(BodyId id, String name, BodySpec spec, Follower follower) {
        this.id = id;
        this.name = name;
        this.spec = spec;
        this.follower = follower;
    }

    /** What to call the body of an actor in errors. */
    public static String describe(String actorName) {
        return "the body of actor " + Data.of(actorName);
    }

    /** Its spec, with the scaled shape. */
    public BodySpec spec() {
        return spec;
    }
}
