package dev.detent.physics.step;

import org.joml.Vector3f;

/** How one body has fared in a frame. The same object is filled anew for each. */
public final class Progress {
    public final Pose simulated = new Pose();

    /** Between the last two steps' poses. */
    public final Pose drawn = new Pose();

    public final Vector3f velocity = new Vector3f();
    public final Vector3f angularVelocity = new Vector3f();

    /** False in a frame without a step, in which only the drawn pose is new. */
    public boolean changed;

    /** True once a step has passed without word of it. */
    public boolean stopped;
}
