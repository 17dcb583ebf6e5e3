package dev.detent.physics.step;

import dev.detent.physics.BodyId;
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

        /** What to call the body in errors. */
        String describe();
    }

    public final BodyId id;
    public final Pose previous = new Pose();
    public final Pose current = new Pose();
    public final Vector3f velocity = new Vector3f();
    public final Vector3f angularVelocity = new Vector3f();

    final Follower follower;

    /** The number of the last step in which it moved. */
    long movedInStep;

    boolean changed;
    boolean listed;
    boolean removed;

    Track(BodyId id, Follower follower, Pose pose) {
        this.id = id;
        this.follower = follower;
        jumpTo(pose);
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
