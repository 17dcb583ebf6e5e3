package dev.detent.physics.published;

import dev.detent.physics.published.PublishedBodies.ActorFollower;
import dev.detent.physics.step.BodyPose;
import dev.detent.physics.validation.PhysicsRange;
import dev.detent.physics.validation.SavedValues;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.world.Actor;
import dev.detent.world.pose.NestedPose;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Writes a body's pose to its actor after each step, and notices when gameplay overrides that pose by moving the actor.
 * The override then waits here as a command for the next flush.
 */
public final class PublishedPose implements ActorFollower {
    /** In metres, and for a quaternion. A new parent that keeps the world pose changes it by less than this. */
    private static final float ROUNDING = 2e-5f;

    private final Actor actor;

    /** Shared by all bodies, so it holds nothing across a call that can reach users' code. */
    private final transient BodyPose scratch;

    /** True for a character, whose body never turns, and whose actor only gameplay turns. */
    private final boolean upright;

    /** Null once it has run. */
    private transient @Nullable Runnable onShear;

    private boolean positionOverridden;
    private boolean rotationOverridden;

    /** Whether it has set the actor's drawn pose. */
    private boolean drawing;

    private boolean released;

    // The actor's pose as physics last read or wrote it. These are plain floats, and not vectors, because every frame
    // writes them for every moving body, and each further object would be a cache miss.
    private float x;
    private float y;
    private float z;
    private float rotationX;
    private float rotationY;
    private float rotationZ;
    private float rotationW;

    /** Call {@link #readActor} or {@link #load} next. */
    public PublishedPose(Actor actor, BodyPose scratch, boolean upright) {
        this.actor = actor;
        this.scratch = scratch;
        this.upright = upright;
    }

    /**
     * Starts at the actor's pose.
     *
     * @param loading whether the actor is from a save, and so may have fallen out of the usual range
     * @throws IllegalArgumentException if its position is out of range
     */
    public void readActor(boolean loading) {
        Vector3fc position = scratch.set(actor).position;
        if (!(loading && position.length() < 2 * SavedValues.LIMIT)) {
            PhysicsRange.COORDINATE.require("the position", position);
        }
        remember(scratch);
    }

    public void save(SaveWriter out) {
        new BodyPose().set(recall()).save(out, "pose");
        SavedValues.writeFlag(out, "positionSet", positionOverridden);
        SavedValues.writeFlag(out, "rotationSet", rotationOverridden);
        SavedValues.writeFlag(out, "drawing", drawing);
    }

    public void load(SaveReader in) {
        remember(scratch.load(in, "pose"));
        positionOverridden = SavedValues.flag(in, "positionSet");
        rotationOverridden = SavedValues.flag(in, "rotationSet");
        drawing = !released && SavedValues.flag(in, "drawing");
    }

    /** Runs an action once, as soon as the actor is sheared, which may be now. */
    public void onFirstShear(Runnable action) {
        onShear = action;
        lookForShear();
    }

    /** Where the body is, or is about to be put. Valid until the next call on any body's published pose. */
    public BodyPose bodyPose() {
        recall();
        if (upright) {
            scratch.rotation.identity();
        }
        return scratch;
    }

    /** Throws if gameplay has moved the actor out of range. An actor that has fallen there may still be turned. */
    public void checkMove() {
        if (!actor.position(scratch.position).equals(x, y, z)) {
            PhysicsRange.COORDINATE.require("the position", scratch.position);
        }
    }

    /**
     * Notes which parts of the actor's pose gameplay has changed. The rounding errors of a new parent do not count, or
     * they would wake the body, and override the result of a running step.
     *
     * @return whether the position has changed
     */
    public boolean actorMoved(boolean newAncestors) {
        lookForShear();
        scratch.set(actor);
        // The move has cleared the drawn pose.
        drawing = false;
        boolean displaced = false;
        if (!(newAncestors && differsOnlyByRounding(scratch))) {
            displaced = !scratch.position.equals(x, y, z);
            positionOverridden |= displaced;
            rotationOverridden |= !upright && !scratch.rotation.equals(rotationX, rotationY, rotationZ, rotationW);
        }
        remember(scratch);
        return displaced;
    }

    /** Stops moving the actor, which lives on without the body, and has it drawn where it is. */
    public void release() {
        released = true;
        stopDrawing();
    }

    /** Counts the actor's whole pose as set by gameplay, even if it is unchanged. */
    public void overrideAll() {
        positionOverridden = true;
        rotationOverridden = !upright;
    }

    /** Whether gameplay has set a position or rotation that the simulation does not have yet. */
    public boolean isOverridden() {
        return positionOverridden || rotationOverridden;
    }

    /** Notes that the simulation has been given the pose. */
    public void clearOverride() {
        positionOverridden = false;
        rotationOverridden = false;
    }

    public void visitState(StateVisitor visitor) {
        if (isOverridden()) {
            visitor.flag("positionSet", positionOverridden);
            visitor.flag("rotationSet", rotationOverridden);
        }
    }

    @Override
    public boolean isActorAlive() {
        return actor.isAlive();
    }

    /** A position or rotation that gameplay set while the step ran wins over the step's result. */
    @Override
    public void follow(BodyPose simulated, @Nullable BodyPose drawn, boolean changed) {
        // The move listener of an actor earlier in the batch may have removed the body.
        if (released) {
            return;
        }
        if (!isOverridden()) {
            // A child is drawn in world space, like its collider, which a stretched parent cannot shear.
            draw(drawn == null && ((NestedPose) actor).ancestorCount() > 0 ? simulated : drawn);
        }
        if (changed) {
            actor.setSimulatedPose(
                    positionOverridden ? recall().position : simulated.position,
                    rotationOverridden || upright ? recall().rotation : simulated.rotation);
            remember(scratch.set(actor));
            lookForShear();
        }
    }

    /** Has the actor drawn at a pose or, if that is null, at its simulated one. */
    void draw(@Nullable BodyPose drawn) {
        drawing = drawn != null;
        if (drawn == null) {
            ((NestedPose) actor).resetDrawn();
        } else {
            actor.setDrawnPose(drawn.position, upright ? recall().rotation : drawn.rotation);
        }
    }

    /** Undoes {@link #draw}, and leaves alone a drawn pose that gameplay has set. */
    public void stopDrawing() {
        if (drawing) {
            draw(null);
        }
    }

    boolean isReleased() {
        return released;
    }

    /** A float's error grows with its size, and the parent may be the one that is far from the origin. */
    private boolean differsOnlyByRounding(BodyPose pose) {
        float size =
                Vector3f.length(x, y, z) + actor.localPosition(new Vector3f()).length();
        Quaternionf old = new Quaternionf(rotationX, rotationY, rotationZ, rotationW);
        return pose.position.distance(x, y, z) <= ROUNDING + 4 * Math.ulp(size)
                && (pose.rotation.equals(old, ROUNDING) || pose.rotation.equals(old.mul(-1), ROUNDING));
    }

    private void lookForShear() {
        Runnable action = onShear;
        if (action != null && ((NestedPose) actor).isSheared()) {
            onShear = null;
            action.run();
        }
    }

    private BodyPose recall() {
        scratch.position.set(x, y, z);
        scratch.rotation.set(rotationX, rotationY, rotationZ, rotationW);
        return scratch;
    }

    private void remember(BodyPose pose) {
        x = pose.position.x;
        y = pose.position.y;
        z = pose.position.z;
        rotationX = pose.rotation.x;
        rotationY = pose.rotation.y;
        rotationZ = pose.rotation.z;
        rotationW = pose.rotation.w;
    }
}
