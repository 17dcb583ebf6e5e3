package dev.detent.physics.step;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.plugin.Data;
import org.joml.Vector3f;

/**
 * What the simulation last said of one body. It belongs to the step from its launch to its join, and to the game
 * thread otherwise, which is why a body keeps copies of what gameplay may read.
 */
public final class Track {
    /** Told on the game thread how a body that moves has fared. */
    public interface Follower {
        /** Called in each frame while the body moves, and once more when it has stopped. */
        void follow(Track track, boolean changed, float blend);
    }

    public final Pose previous = new Pose();
    public final Pose current = new Pose();
    public final Vector3f velocity = new Vector3f();
    public final Vector3f angularVelocity = new Vector3f();
    public final BodyId id;
    public final Follower follower;

    /** Its actor's name. */
    public final String name;

    BodySpec spec;

    /** The number of the last step in which it moved. */
    long movedInStep = -1;

    boolean changed;
    boolean listed;
    boolean removed;

    /** A character is followed while it stands too, since its ground and its facing can change. */
    boolean walks;

    Track(BodyId id, String name, BodySpec spec, Follower follower, Pose pose) {
        this.id = id;
        this.name = name;
        this.spec = spec;
        this.follower = follower;
        jumpTo(pose);
    }

    /** What to call the body of an actor in errors. */
    public static String describe(String actorName) {
        return "the body of actor " + Data.of(actorName);
    }

    /** Its spec, with the scaled shape. */
    public BodySpec spec() {
        return spec;
    }

    /** False once a step has passed without word of it. */
    public boolean isMoving() {
        return listed;
    }

    void jumpTo(Pose pose) {
        current.set(pose);
        previous.set(pose);
    }

    void stop() {
        previous.set(current);
        velocity.zero();
        angularVelocity.zero();
        changed = true;
    }
}
