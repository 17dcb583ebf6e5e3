package dev.detent.physics.step;

/** Gives one body a command before each step. It runs on the step's thread. */
public interface Driver {
    /** Acts before a step of the frame, counted from 0. */
    void beforeStep(StepClock clock, int step);

    /** Closes the frame, which may have had no step, and says whether there is more to do in later ones. */
    boolean endFrame(StepClock clock);
}
