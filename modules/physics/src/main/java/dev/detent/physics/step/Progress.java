package dev.detent.physics.step;

/** Where one body has got to in a frame. The same object is filled anew for each. */
public final class Progress {
    public final Pose simulated = new Pose();

    /** Between the last two steps' poses. */
    public final Pose drawn = new Pose();

    /** False in a frame without a step, in which only the drawn pose is new. */
    public boolean changed;
}
