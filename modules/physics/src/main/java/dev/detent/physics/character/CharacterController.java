package dev.detent.physics.character;

import dev.detent.physics.CharacterSpec;
import dev.detent.physics.Shape;
import dev.detent.physics.step.BodyPose;
import dev.detent.physics.step.SimulatedBody;
import dev.detent.physics.step.StepState;
import dev.detent.physics.validation.PhysicsRange;
import dev.detent.physics.validation.SavedValues;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.StateVisitor;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Moves one character in each step: it leaves overlaps, walks and climbs steps, falls or jumps, and rides platforms.
 *
 * <p>It is step state, so the game thread may use it only while no step runs. What lasts from one step to the next is
 * what {@link #resume} copies, {@link #hasStepped}, and the list of touched bodies in {@link CharacterTouches}. The
 * rest is scratch space.
 */
public final class CharacterController {
    /** In metres a second. It keeps the speed of an endless fall finite. */
    private static final float MAX_VERTICAL_SPEED = 100;

    /** A jump ends against a ceiling that is tilted by up to 60 degrees, and slides along a steeper one. */
    private static final float CEILING_NORMAL_Y = -0.5f;

    private final transient Vector3fc up = new Vector3f(0, 1, 0);
    private final StepState state;
    private final SimulatedBody body;
    private final CharacterSpec spec;
    private final transient CharacterSweep sweep;
    private final GroundCheck groundCheck;
    private final CapsuleMover mover;
    private final transient Depenetration depenetration;
    private final transient StairClimber climber;
    private final MovingPlatforms platforms;
    private final CharacterTouches touches;
    private final transient Vector3f position;

    private final transient BodyPose last = new BodyPose();
    private final transient BodyPose next = new BodyPose();
    private final transient BodyPose obstaclePose = new BodyPose();

    private final transient Vector3f velocity = new Vector3f();
    private final transient Vector3f move = new Vector3f();
    private final transient Vector3f start = new Vector3f();
    private final transient Vector3f scratch = new Vector3f();

    private final Vector3f walk = new Vector3f();
    private @Nullable SimulatedBody squeezedBy;
    private float upwardSpeed;
    private boolean stepped;

    /** Controls a kinematic body whose shape is a capsule. */
    public CharacterController(StepState state, SimulatedBody body, CharacterSpec spec) {
        this.state = state;
        this.body = body;
        this.spec = spec;
        Shape.Capsule capsule = (Shape.Capsule) body.spec().shape();
        sweep = new CharacterSweep(state, body);
        groundCheck = new GroundCheck(sweep, new CharacterSweep(state, body), spec);
        mover = new CapsuleMover(sweep, groundCheck, capsule);
        depenetration = new Depenetration(mover, sweep, groundCheck);
        climber = new StairClimber(mover, sweep, groundCheck, spec.stepHeight());
        platforms = new MovingPlatforms(state, mover, sweep, groundCheck, depenetration);
        touches = new CharacterTouches(state, body, sweep, capsule);
        position = mover.position;
    }

    /** Takes over the state of the controller that the character had before its level was hidden. */
    public void resume(CharacterController earlier) {
        walk.set(earlier.walk);
        platforms.groundVelocity.set(earlier.platforms.groundVelocity);
        upwardSpeed = earlier.upwardSpeed;
        squeezedBy = earlier.squeezedBy;
        mover.reshape(earlier.mover.capsule());
        // That ground may have left the simulation too. The next step looks for the ground again before riding on it.
        groundCheck.ground = earlier.groundCheck.ground;
        groundCheck.height = earlier.groundCheck.height;
    }

    /** Lists what {@link #resume} copies. */
    public void visitState(StateVisitor visitor) {
        visitor.number("upwardSpeed", upwardSpeed);
        visitor.value("groundVelocity", platforms.groundVelocity);
        visitor.reference("ground", groundCheck.ground);
        visitor.number("groundHeight", groundCheck.height);
        visitor.reference("squeezedBy", squeezedBy);
        visitor.number("radius", mover.capsule().radius());
    }

    /** Writes all that lasts from one step to the next. */
    public void save(SaveWriter out) {
        SavedValues.write(out, "walk", walk);
        SavedValues.write(out, "groundVelocity", platforms.groundVelocity);
        out.number("upwardSpeed", upwardSpeed);
        out.object("squeezedBy", squeezedBy);
        out.floats("capsule", mover.capsule().radius(), mover.capsule().height());
        out.object("ground", groundCheck.ground);
        out.number("groundHeight", groundCheck.height);
        out.flag("stepped", stepped);
        out.objects("touching", touches.touching());
    }

    /** Fills a new controller. */
    public void load(SaveReader in) {
        setWalk(PhysicsRange.VELOCITY.require("the walk", SavedValues.vector(in, "walk")));
        platforms.groundVelocity.set(SavedValues.vector(in, "groundVelocity"));
        upwardSpeed = in.finiteFloat("upwardSpeed");
        squeezedBy = in.objectOrNull("squeezedBy", SimulatedBody.class);
        float[] size = in.finiteFloats("capsule", 2);
        mover.reshape(new Shape.Capsule(size[0], size[1]));
        groundCheck.ground = in.objectOrNull("ground", SimulatedBody.class);
        groundCheck.height = in.finiteFloat("groundHeight");
        stepped = in.flag("stepped");
        touches.touching().addAll(in.objects("touching", SimulatedBody.class));
    }

    /** Sets the sideways velocity that it tries to keep. */
    public void setWalk(Vector3fc velocity) {
        walk.set(velocity.x(), 0, velocity.z());
    }

    /** Leaves the ground with an upward speed. Rising ground adds its own speed. */
    public void leaveGround(float speed) {
        upwardSpeed = speed + (groundCheck.ground == null ? 0 : Math.max(0, platforms.groundVelocity.y));
        groundCheck.ground = null;
    }

    /** Forgets the ground and every velocity except the walk. */
    public void resetAfterTeleport() {
        platforms.groundVelocity.zero();
        leaveGround(0);
    }

    public @Nullable SimulatedBody ground() {
        return groundCheck.ground;
    }

    /** The body that it could not get out of in any of the last frame's steps. */
    public @Nullable SimulatedBody squeezedBy() {
        return squeezedBy;
    }

    public boolean hasStepped() {
        return stepped;
    }

    /** Works out where the character gets to in the coming step, and sends its body there. */
    public void beforeStep() {
        float seconds = (float) state.clock.stepSeconds();
        position.set(state.motion.pose(body, last).position);
        stepped = true;
        if (state.stepInFrame() == 0) {
            squeezedBy = null;
        }
        Shape.Capsule fullSize = (Shape.Capsule) body.spec().shape();
        noteSqueeze(depenetration.resize(fullSize));
        noteSqueeze(depenetration.resolveOverlaps());
        velocity.set(walk);
        if (groundCheck.ground == null) {
            velocity.add(platforms.groundVelocity);
        }
        velocity.y = 0;
        WallHit inTheWay = climber.moveSideways(velocity.mul(seconds, move), depenetration);
        if (inTheWay != null) {
            push(inTheWay, seconds);
        }
        velocity.y = upwardSpeed;
        if (groundCheck.ground == null || !snapToGround()) {
            moveInAir(seconds);
        }
        noteSqueeze(platforms.move(seconds));
        touches.update(fullSize, position, velocity);
        next.position.set(position);
        if (!next.isSame(last)) {
            state.moveKinematic(body, next);
        }
    }

    private void noteSqueeze(@Nullable SimulatedBody other) {
        if (other != null) {
            squeezedBy = other;
        }
    }

    /** Pushes a dynamic body that is in the way up to the speed of the character, as far as the push force allows. */
    private void push(WallHit wall, float seconds) {
        SimulatedBody obstacle = wall.body();
        float lag = state.motion
                .velocityAt(obstacle, state.motion.pose(obstacle, obstaclePose).position, scratch)
                .sub(velocity)
                .dot(wall.normal());
        float impulse = Math.min(lag * obstacle.spec().mass(), spec.pushForce() * seconds);
        if (impulse > 0) {
            state.simulation().applyImpulse(obstacle.id, wall.normal().mul(-impulse, move), scratch.zero());
        }
    }

    /** Follows the ground down a slope or a step, and returns whether there was ground to follow. */
    private boolean snapToGround() {
        start.set(position);
        float slopeDrop = position.distance(last.position) * (float) StrictMath.tan(spec.maxSlope());
        if (mover.moveDown(Math.max(spec.stepHeight(), slopeDrop) + 2 * CapsuleMover.SKIN, 2 * CapsuleMover.SKIN)) {
            // Otherwise rounding would make a standing character creep.
            if (Math.abs(position.y - start.y) < CapsuleMover.SKIN / 10) {
                position.set(start);
            }
            return true;
        }
        position.set(start);
        leaveGround(0);
        return false;
    }

    private void moveInAir(float seconds) {
        SimulatedBody lifter = depenetration.liftedBy();
        if (lifter != null && state.motion.velocityAt(lifter, position, scratch).y > upwardSpeed) {
            // A rising platform has caught up with the character, which lands although it may still be rising.
            upwardSpeed = Math.min(upwardSpeed, 0);
        }
        upwardSpeed =
                Math.max(-MAX_VERTICAL_SPEED, Math.min(upwardSpeed + state.gravity.y * seconds, MAX_VERTICAL_SPEED));
        start.set(position);
        float rise = upwardSpeed * seconds;
        // A weightless character looks for the ground too.
        float drop = rise == 0 ? CapsuleMover.SKIN / 10 : -rise;
        if (rise > 0) {
            rise(rise);
        } else if (mover.moveDown(drop, Float.POSITIVE_INFINITY)) {
            upwardSpeed = 0;
        } else if (rise == 0) {
            position.set(start);
        } else if (mover.hasSlid()) {
            // While steep faces hold the character back, it must not gather speed.
            upwardSpeed = Math.max(upwardSpeed, 4 * (position.y - start.y) / seconds - 1);
        }
    }

    private void rise(float height) {
        if (mover.advance(up, height) == null) {
            return;
        }
        boolean slides = sweep.normal.y >= CEILING_NORMAL_Y;
        if (slides) {
            mover.slide(move.set(0, start.y + height - position.y, 0));
        }
        if (!slides || position.y - start.y < height / 2) {
            upwardSpeed = 0;
        }
    }
}
