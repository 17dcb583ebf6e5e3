package dev.detent.physics.step;

import dev.detent.world.Rotations;

/**
 * A kinematic body's way to its target. Its actor is taken to move evenly through each frame, and a step goes to where
 * the actor is at the step's end, so the body's speed does not depend on how steps and frames line up.
 */
final class Journey implements Driver {
    /** Less time than this between the last step's end and the frame's is rounding. In seconds. */
    private static final double INSTANT = 1e-6;

    private final Stepper stepper;
    private final Track track;
    private final Pose start = new Pose();
    private final Pose target = new Pose();
    private final Pose waypoint = new Pose();
    private boolean arrived;

    Journey(Stepper stepper, Track track) {
        this.stepper = stepper;
        this.track = track;
        stepper.states().pose(track, start);
    }

    void aim(Pose pose) {
        target.set(pose);
        arrived = false;
    }

    @Override
    public void beforeStep(StepClock clock, int step) {
        double gone = (step + 1) * clock.stepSeconds() - clock.carriedSeconds();
        double toGo = (clock.steps() - step - 1) * clock.stepSeconds() + clock.leftSeconds();
        arrived = toGo < INSTANT || start.isSame(target);
        if (arrived) {
            waypoint.set(target);
        } else {
            float share = gone > 0 ? (float) (gone / (gone + toGo)) : 0;
            start.position.lerp(target.position, share, waypoint.position);
            Rotations.slerp(start.rotation, target.rotation, share, waypoint.rotation)
                    .normalize();
        }
        stepper.moveKinematic(track, waypoint, (float) clock.stepSeconds());
    }

    @Override
    public boolean endFrame(StepClock clock) {
        start.set(target);
        return !arrived;
    }
}
