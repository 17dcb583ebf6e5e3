package dev.detent.physics.step;

import dev.detent.physics.Body;
import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.plugin.Data;

/** One body in the simulation. {@link States} has its numbers. */
public final class Track {
    /** Told on the game thread where a body that moves has got to. */
    public interface Follower {
        /** Whether there is still an actor to move. */
        boolean isAlive();

        /** Called in each frame while the body moves, and once more when it has stopped. */
        void follow(Progress progress);
    }

    public final BodyId id;
    public final Body body;

    /** Its actor's name. */
    public final String name;

    BodySpec spec;

    Track(BodyId id, Body body, BodySpec spec) {
        this.id = id;
        name = body.actor().name();
        this.spec = spec;
        this.body = body;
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
