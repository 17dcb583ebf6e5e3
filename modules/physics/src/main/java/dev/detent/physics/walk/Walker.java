package dev.detent.physics.walk;

import dev.detent.physics.CharacterSpec;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import dev.detent.physics.step.Driver;
import dev.detent.physics.step.Pose;
import dev.detent.physics.step.StepClock;
import dev.detent.physics.step.Stepper;
import dev.detent.physics.step.Track;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Moves one character in each step. Between the join and the next launch the game thread may use it. */
public final class Walker implements Driver {
    /** In metres a second. It keeps a fall without end finite. */
    private static final float FASTEST_FALL = 100;

    private static final float PROBE_REACH = 0.05f;
    private static final Shape PROBE = new Shape.Sphere(0.004f);

    private final Vector3fc up = new Vector3f(0, 1, 0);
    private final Vector3fc down = new Vector3f(0, -1, 0);
    private final Stepper stepper;
    private final Track track;
    private final CharacterSpec spec;
    private final Slider slider;
    private final Feeler feeler;
    private final Neighbours neighbours;
    private final Vector3f position;
    private final Pose last = new Pose();
    private final Pose next = new Pose();
    private final Pose other = new Pose();
    private final Vector3f walk = new Vector3f();
    private final Vector3f velocity = new Vector3f();

    /** The velocity that the ground gave it in its last step there. It keeps the sideways part in the air. */
    private final Vector3f carried = new Vector3f();

    private final Vector3f move = new Vector3f();
    private final Vector3f start = new Vector3f();
    private final Vector3f blockedAt = new Vector3f();
    private final Vector3f wallNormal = new Vector3f();
    private final Vector3f scratch = new Vector3f();

    private Shape.Capsule capsule;
    private @Nullable Track ground;

    /** The height of the point that it stands on, which on an edge is above its lowest point. */
    private float groundHeight;

    private float upwardSpeed;

    /** Drives a kinematic capsule. */
    public Walker(Stepper stepper, Track track, CharacterSpec spec) {
        this.stepper = stepper;
        this.track = track;
        this.spec = spec;
        feeler = new Feeler(stepper, track);
        capsule = (Shape.Capsule) track.spec().shape();
        neighbours = new Neighbours(stepper, track, feeler, capsule);
        slider = new Slider(feeler, capsule, spec.maxSlope());
        position = slider.position;
    }

    /** Sets the sideways velocity that it tries to keep. */
    public void setWalk(Vector3fc velocity) {
        walk.set(velocity.x(), 0, velocity.z());
    }

    /** Leaves the ground with an upward speed, to which ground that rises adds its own. */
    public void takeOff(float speed) {
        upwardSpeed = speed + (ground == null ? 0 : Math.max(0, carried.y));
        ground = null;
    }

    /** Forgets the ground and all speed but its walk, as after a teleport. */
    public void halt() {
        carried.zero();
        takeOff(0);
    }

    /** What it stands on. */
    public @Nullable Track ground() {
        return ground;
    }

    @Override
    public void beforeStep(StepClock clock, int step) {
        float seconds = (float) clock.stepSeconds();
        followShape();
        position.set(stepper.states().pose(track, last).position);
        slider.makeRoom();
        velocity.set(walk);
        if (ground == null) {
            velocity.add(carried);
        }
        velocity.y = 0;
        stride(seconds);
        velocity.y = upwardSpeed;
        if (ground == null || !keepFooting()) {
            fall(seconds);
        }
        ride(seconds);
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

    private void stride(float seconds) {
        start.set(position);
        Track wall = slider.walk(velocity.mul(seconds, move), wallNormal);
        if (wall != null && !climb() && wall.spec().motion() == Motion.DYNAMIC) {
            push(wall, seconds);
        }
    }

    /** Tries the stride again from a step's height, and keeps it if that gets further and finds a footing. */
    private boolean climb() {
        if (ground == null || spec.stepHeight() == 0) {
            return false;
        }
        blockedAt.set(position);
        position.set(start);
        slider.advance(up, spec.stepHeight() + Slider.GAP);
        float raised = position.y - start.y;
        slider.walk(move, scratch);
        if (position.sub(blockedAt, scratch).dot(move) > 0.05f * move.lengthSquared()
                && slider.advance(down, raised + Slider.GAP) != null
                && feeler.point.y - groundHeight <= spec.stepHeight() + Slider.GAP
                && isFooting()) {
            return true;
        }
        position.set(blockedAt);
        return false;
    }

    /** Brings a body in the way up to its own pace, as far as its strength allows. */
    private void push(Track body, float seconds) {
        float lag = stepper.states()
                .velocityAt(body, stepper.states().pose(body, other).position, scratch)
                .sub(velocity)
                .dot(wallNormal);
        float impulse = Math.min(lag * body.spec().mass(), spec.pushForce() * seconds);
        if (impulse > 0) {
            stepper.simulation().applyImpulse(body.id, wallNormal.mul(-impulse, move), scratch.zero());
        }
    }

    /** Follows the ground down a slope or a step. */
    private boolean keepFooting() {
        start.set(position);
        float slopeDrop = position.distance(last.position) * (float) StrictMath.tan(spec.maxSlope());
        if (land(slider.advance(down, Math.max(spec.stepHeight(), slopeDrop) + 2 * Slider.GAP))) {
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

    private void fall(float seconds) {
        upwardSpeed =
                Math.max(-FASTEST_FALL, Math.min(upwardSpeed + stepper.gravity().y() * seconds, FASTEST_FALL));
        float from = position.y;
        float rise = upwardSpeed * seconds;
        // The look ahead finds the ground under a weightless character too.
        Track met = slider.advance(rise > 0 ? up : down, rise == 0 ? Slider.GAP / 10 : Math.abs(rise));
        if (met == null && rise == 0) {
            position.y = from;
        } else if (met != null && rise > 0) {
            upwardSpeed = feeler.normal.y < -0.5f ? 0 : upwardSpeed;
        } else if (met != null && !land(met)) {
            slider.drift(move.set(0, from + rise - position.y, 0));
            // Wedged between steep faces, it must not gather speed.
            upwardSpeed = Math.max(upwardSpeed, 4 * (position.y - from) / seconds - 1);
        }
    }

    /** Goes along with the ground, which is about to take this step's move. */
    private void ride(float seconds) {
        Track platform = ground;
        if (platform == null) {
            return;
        }
        if (platform.spec().motion() != Motion.KINEMATIC || !stepper.states().movesInThisStep(platform)) {
            carried.zero();
            return;
        }
        float from = position.y;
        stepper.states().previousPose(platform, other);
        other.rotation.transformInverse(position.sub(other.position, move));
        stepper.states().pose(platform, other);
        other.rotation.transform(move).add(other.position).sub(position);
        move.div(seconds, carried);
        feeler.exempt = platform;
        slider.drift(move);
        feeler.exempt = null;
        groundHeight += position.y - from;
    }

    private boolean land(@Nullable Track met) {
        float height = feeler.point.y;
        if (met == null || !isFooting()) {
            return false;
        }
        ground = met;
        groundHeight = height;
        upwardSpeed = 0;
        return true;
    }

    /** Whether what the feeler has just met bears it. An edge meets a capsule steeply, so it tries the top beside. */
    private boolean isFooting() {
        Vector3fc normal = feeler.normal;
        if (slider.isWalkable(normal)) {
            return true;
        }
        if (normal.y() < 0.05f) {
            return false;
        }
        scratch.set(-normal.x(), 0, -normal.z())
                .normalize(Slider.GAP)
                .add(feeler.point)
                .add(0, PROBE_REACH, 0);
        return feeler.ahead(PROBE, scratch, down, 2 * PROBE_REACH) != null
                && feeler.distance > 0
                && slider.isWalkable(feeler.normal);
    }

    private void followShape() {
        if (!capsule.equals(track.spec().shape())) {
            capsule = (Shape.Capsule) track.spec().shape();
            slider.reshape(capsule);
            neighbours.reshape(capsule);
        }
    }
}
