package dev.detent.physics.step;

import dev.detent.physics.Stepping;
import dev.detent.physics.validation.PhysicsRange;
import dev.detent.physics.validation.SavedValues;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.StateVisitor;

/**
 * Divides each frame's time into physics steps.
 *
 * <p>The backlog is the time that no step has covered yet. It is kept in nanoseconds times hertz, so a step is exactly
 * one billion and nothing is rounded. When frames and steps have the same rate, every frame has exactly one step.
 */
public final class StepClock {
    private static final long STEP = 1_000_000_000;

    /** Solvers divide by a step's length, so less time than this waits for the next frame. */
    private static final long SHORTEST_STEP_NANOS = 10_000;

    /** A step is taken this much early, or a pause could leave each frame a rounding error short of its step. */
    private static final long EARLY_NANOS = 1_000;

    /** Keeps nanoseconds times hertz inside a long. */
    private static final long LONGEST_FRAME_NANOS = 1_000_000 * STEP;

    private long backlog;
    private int hertz = 1;
    private int steps;
    private double stepSeconds;
    private double carriedSeconds;
    private float blend = 1;
    private long droppedNanos;

    /** Works out the steps of the next frame. */
    public void planFrame(long deltaNanos, Stepping stepping) {
        if (stepping.hertz() != hertz) {
            backlog = Math.max(0, backlog) / hertz * stepping.hertz();
            hertz = stepping.hertz();
        }
        long taken = Math.min(deltaNanos, LONGEST_FRAME_NANOS);
        droppedNanos = deltaNanos - taken;
        carriedSeconds = leftoverSeconds();
        backlog += taken * hertz;
        if (stepping.mode() == Stepping.Mode.FIXED) {
            planFixedSteps(stepping.maxSteps());
        } else {
            planEqualSteps(stepping.maxSteps());
        }
    }

    public int steps() {
        return steps;
    }

    public double stepSeconds() {
        return stepSeconds;
    }

    /** The time from earlier frames that no step had covered. This frame's first step covers it. */
    public double carriedSeconds() {
        return carriedSeconds;
    }

    /** The time that no step has covered when this frame's are done. */
    public double leftoverSeconds() {
        return (double) backlog / STEP / hertz;
    }

    /** Where to draw, from 0 at the last step's start to 1 at its end. */
    public float blend() {
        return blend;
    }

    /** The time that was dropped because the frame needed more steps than it may have. */
    public long droppedNanos() {
        return droppedNanos;
    }

    public void visitState(StateVisitor visitor) {
        visitor.number("backlog", backlog);
        visitor.number("blend", blend);
    }

    /** The rest is planned again in each frame. */
    public void save(SaveWriter out) {
        out.number("backlog", backlog);
        out.number("hz", hertz);
        out.number("blend", blend);
    }

    public void load(SaveReader in) {
        hertz = in.integer("hz", (int) PhysicsRange.HERTZ.min(), (int) PhysicsRange.HERTZ.max());
        backlog = in.whole("backlog", -EARLY_NANOS * hertz, STEP);
        blend = in.finiteFloat("blend");
        SavedValues.require(in, blend >= 0 && blend <= 1, "the blend is not from 0 to 1");
    }

    private void planFixedSteps(int maxSteps) {
        long due = (backlog + EARLY_NANOS * hertz) / STEP;
        backlog -= due * STEP;
        steps = (int) Math.min(due, maxSteps);
        stepSeconds = 1.0 / hertz;
        if (steps > 0 || blend < 1) {
            // If every frame ends on a step, the presentations' own blending is enough, and adds less delay.
            boolean endsOnStep = steps > 0 && carriedSeconds * 1e9 < EARLY_NANOS && backlog < EARLY_NANOS * hertz;
            blend = endsOnStep ? 1 : Math.max(0, backlog) / (float) STEP;
        }
        droppedNanos += (due - steps) * STEP / hertz;
    }

    private void planEqualSteps(int maxSteps) {
        blend = 1;
        if (backlog < SHORTEST_STEP_NANOS * hertz) {
            steps = 0;
            return;
        }
        // A frame of one step can be a nanosecond over through rounding, which is no reason for two.
        long needed = (backlog - hertz + STEP - 1) / STEP;
        steps = (int) Math.min(needed, maxSteps);
        long covered = needed > maxSteps ? maxSteps * STEP : backlog;
        stepSeconds = (double) covered / STEP / hertz / steps;
        droppedNanos += (backlog - covered) / hertz;
        backlog = 0;
    }
}
