package dev.detent.physics.walk;

import dev.detent.physics.CharacterSpec;
import dev.detent.physics.Shape;
import dev.detent.physics.step.Driver;
import dev.detent.physics.step.Pose;
import dev.detent.physics.step.StepClock;
import dev.detent.physics.step.Stepper;
import dev.detent.physics.step.Track;
import dev.detent.physics.walk.WallHits.Wall;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Moves one character in each step. Between the join and the next launch the game thread may use it. */
public final class Walker implements Driver {
    /** In metres a second. It keeps a fall without end finite. */
    private static final float FASTEST_FALL = 100;

    /** A jump ends against a ceiling that is tilted by up to 60 degrees, and slides along a steeper one. */
    private static final float CEILING = -0.5f;

    private final Vector3fc up = new Vector3f(0, 1, 0);
    private final Stepper stepper;
    private final Track track;
    private final CharacterSpec spec;
    private final Feeler feeler;
    private final GroundCheck groundCheck;
    private final Slider slider;
    private final Depenetration depenetration;
    private final CapsuleFit fit;
    private final StepClimber climber;
    private final MovingScenery scenery;
    private final Neighbours neighbours;
    private final Vector3f position;
    private final Pose last = new Pose();
    private final Pose next = new Pose();
    private final Pose other = new Pose();
    private final Vector3f walk = new Vector3f();
    private final Vector3f velocity = new Vector3f();
    private final Vector3f move = new Vector3f();
    private final Vector3f start = new Vector3f();
    private final Vector3f scratch = new Vector3f();

    private Shape.Capsule capsule;
    private @Nullable Track squeezer;
    private float upwardSpeed;
    private boolean stepped;

    /** Drives a kinematic capsule. */
    public Walker(Stepper stepper, Track track, CharacterSpec spec) {
        this.stepper = stepper;
        this.track = track;
        this.spec = spec;
        capsule = (Shape.Capsule) track.spec().shape();
        feeler = new Feeler(stepper, track);
        groundCheck = new GroundCheck(feeler, new Feeler(stepper, track), spec);
        slider = new Slider(feeler, groundCheck, capsule);
        depenetration = new Depenetration(slider, feeler, groundCheck);
        fit = new CapsuleFit(slider, feeler, depenetration);
        climber = new StepClimber(slider, feeler, groundCheck, spec.stepHeight());
        scenery = new MovingScenery(stepper, slider, feeler, groundCheck, depenetration);
        neighbours = new Neighbours(stepper, track, feeler, capsule);
        position = slider.position;
    }

    /** Goes on where the walker of the same character stopped, when that left the simulation. */
    public void resume(Walker earlier) {
        walk.set(earlier.walk);
        scenery.carried.set(earlier.scenery.carried);
        upwardSpeed = earlier.upwardSpeed;
        squeezer = earlier.squeezer;
        slider.reshape(earlier.slider.capsule());
        // That ground may have left too. The next step finds it anew before it rides on it.
        groundCheck.ground = earlier.groundCheck.ground;
        groundCheck.height = earlier.groundCheck.height;
    }

    /** Sets the sideways velocity that it tries to keep. */
    public void setWalk(Vector3fc velocity) {
        walk.set(velocity.x(), 0, velocity.z());
    }

    /** Leaves the ground with an upward speed, to which ground that rises adds its own. */
    public void takeOff(float speed) {
        upwardSpeed = speed + (groundCheck.ground == null ? 0 : Math.max(0, scenery.carried.y));
        groundCheck.ground = null;
    }

    /** Forgets the ground and all speed but its walk, as after a teleport. */
    public void halt() {
        scenery.carried.zero();
        takeOff(0);
    }

    /** What it stands on. */
    public @Nullable Track ground() {
        return groundCheck.ground;
    }

    /** What it could not get out of in any of the last frame's steps. */
    public @Nullable Track squeezer() {
        return squeezer;
    }

    /** Whether it has taken a step yet. */
    public boolean hasStepped() {
        return stepped;
    }

    @Override
    public void beforeStep(StepClock clock, int step) {
        float seconds = (float) clock.stepSeconds();
        position.set(stepper.states().pose(track, last).position);
        stepped = true;
        if (step == 0) {
            squeezer = null;
        }
        followShape();
        noteSqueeze(depenetration.makeRoom());
        velocity.set(walk);
        if (groundCheck.ground == null) {
            velocity.add(scenery.carried);
        }
        velocity.y = 0;
        Wall inTheWay = climber.stride(velocity.mul(seconds, move), depenetration);
        if (inTheWay != null) {
            push(inTheWay, seconds);
        }
        velocity.y = upwardSpeed;
        if (groundCheck.ground == null || !keepFooting()) {
            fly(seconds);
        }
        noteSqueeze(scenery.move(seconds));
        neighbours.update(position, velocity);
        next.position.set(position);
        if (!next.isSame(last)) {
            stepper.moveKinematic(track, next, seconds);
        }
    }

    @Override
    public boolean endFrame(StepClock clock) {
        return true;
    }

    private void noteSqueeze(@Nullable Track body) {
        if (body != null) {
            squeezer = body;
        }
    }

    /** Brings a body in the way up to its own pace, as far as its strength allows. */
    private void push(Wall wall, float seconds) {
        Track body = wall.body();
        float lag = stepper.states()
                .velocityAt(body, stepper.states().pose(body, other).position, scratch)
                .sub(velocity)
                .dot(wall.normal());
        float impulse = Math.min(lag * body.spec().mass(), spec.pushForce() * seconds);
        if (impulse > 0) {
            stepper.simulation().applyImpulse(body.id, wall.normal().mul(-impulse, move), scratch.zero());
        }
    }

    /** Follows the ground down a slope or a step. */
    private boolean keepFooting() {
        start.set(position);
        float slopeDrop = position.distance(last.position) * (float) StrictMath.tan(spec.maxSlope());
        if (slider.sink(Math.max(spec.stepHeight(), slopeDrop) + 2 * Slider.GAP, 2 * Slider.GAP)) {
            // Rounding must not keep a character that stands still creeping.
            if (Math.abs(position.y - start.y) < Slider.GAP / 10) {
                position.set(start);
            }
            return true;
        }
        position.set(start);
        takeOff(0);
        return false;
    }

    private void fly(float seconds) {
        Track lifter = depenetration.lifter();
        if (lifter != null && stepper.states().velocityAt(lifter, position, scratch).y > upwardSpeed) {
            // A lift has caught up with it, so it lands although it may still be rising.
            upwardSpeed = Math.min(upwardSpeed, 0);
        }
        upwardSpeed =
                Math.max(-FASTEST_FALL, Math.min(upwardSpeed + stepper.gravity().y() * seconds, FASTEST_FALL));
        start.set(position);
        float rise = upwardSpeed * seconds;
        // A weightless character looks for the ground too.
        float drop = rise == 0 ? Slider.GAP / 10 : -rise;
        if (rise > 0) {
            rise(rise);
        } else if (slider.sink(drop, Float.POSITIVE_INFINITY)) {
            upwardSpeed = 0;
        } else if (rise == 0) {
            position.set(start);
        } else if (slider.hasSlid()) {
            // Held back by steep faces, it must not gather speed.
            upwardSpeed = Math.max(upwardSpeed, 4 * (position.y - start.y) / seconds - 1);
        }
    }

    private void rise(float height) {
        if (slider.advance(up, height) == null) {
            return;
        }
        boolean slides = feeler.normal.y >= CEILING;
        if (slides) {
            slider.drift(move.set(0, start.y + height - position.y, 0));
        }
        if (!slides || position.y - start.y < height / 2) {
            upwardSpeed = 0;
        }
    }

    private void followShape() {
        if (!capsule.equals(track.spec().shape())) {
            capsule = (Shape.Capsule) track.spec().shape();
            neighbours.reshape(capsule);
        }
        noteSqueeze(fit.resize(capsule));
    }
}
