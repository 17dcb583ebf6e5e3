package dev.detent.physics;

import dev.detent.physics.validation.PhysicsRange;

/** How a frame's time is cut into physics steps. Immutable, and safe on any thread. */
public final class Stepping {
    /** The ways to cut a frame into steps. Safe on any thread. */
    public enum Mode {
        /**
         * Steps of one length, as many as are due; a frame that ends between two steps draws a blend of the last two.
         */
        FIXED,
        /** One step as long as the frame, up to 1/30 s. */
        VARIABLE,
        /** The fewest equal steps that cover the frame and are no longer than a limit. */
        SUBSTEP
    }

    private static final int VARIABLE_HERTZ = 30;

    private final Mode mode;
    private final int hertz;
    private final int maxSteps;

    private Stepping(Mode mode, int hertz, int maxSteps) {
        PhysicsRange.HERTZ.require("the step rate", hertz);
        PhysicsRange.STEPS.require("the most steps in a frame", maxSteps);
        this.mode = mode;
        this.hertz = hertz;
        this.maxSteps = maxSteps;
    }

    /** Steps of {@code 1 / hertz} seconds, at most {@code maxSteps} in a frame. Both numbers are from 1 to 1,000. */
    public static Stepping fixed(int hertz, int maxSteps) {
        return new Stepping(Mode.FIXED, hertz, maxSteps);
    }

    /** One step a frame. */
    public static Stepping variable() {
        return new Stepping(Mode.VARIABLE, VARIABLE_HERTZ, 1);
    }

    /**
     * Steps of at most {@code 1 / hertz} seconds, at most {@code maxSteps} in a frame. Both numbers are from 1 to
     * 1,000.
     */
    public static Stepping substep(int hertz, int maxSteps) {
        return new Stepping(Mode.SUBSTEP, hertz, maxSteps);
    }

    /** How a frame is cut into steps. */
    public Mode mode() {
        return mode;
    }

    /** One over the longest step, in seconds. */
    public int hertz() {
        return hertz;
    }

    /** The most steps in a frame; time beyond them is dropped. */
    public int maxSteps() {
        return maxSteps;
    }
}
