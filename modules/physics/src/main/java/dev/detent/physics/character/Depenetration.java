package dev.detent.physics.character;

import dev.detent.physics.Shape;
import dev.detent.physics.step.SimulatedBody;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Moves a character out of scenery that it overlaps. The way out is swept like any other move, so it never leads
 * through other scenery. Where there is no way out, the character stays and is squeezed. It also resizes the capsule,
 * since growing makes new overlaps.
 */
final class Depenetration {
    private static final int MAX_ITERATIONS = 4;
    private static final int MAX_GROWTH_STAGES = 32;

    /** The sine of the narrowest wedge that a character can slip out of, which is about 13 degrees. */
    private static final float MIN_WEDGE_SINE = 0.22f;

    /** An overlap of the padded capsule up to this deep only means that something has come inside the skin. */
    private static final float SHALLOW = CapsuleMover.SKIN;

    /** A push that falls short by more than this is a squeeze. */
    private static final float SQUEEZE = 2 * CapsuleMover.SKIN;

    private final CapsuleMover mover;
    private final CharacterSweep sweep;
    private final GroundCheck groundCheck;
    private final Vector3f position;
    private final ContactPlanes planes = new ContactPlanes();
    private final Vector3f pushDirection = new Vector3f();
    private final Vector3f heading = new Vector3f();
    private final Vector3f from = new Vector3f();
    private final Vector3f fittedAt = new Vector3f();
    private final Vector3f sidewaysPush = new Vector3f();
    private @Nullable WallHit grazedWall;
    private @Nullable SimulatedBody liftedBy;

    /** The distance that the last push has not covered. */
    private float remaining;

    Depenetration(CapsuleMover mover, CharacterSweep sweep, GroundCheck groundCheck) {
        this.mover = mover;
        this.sweep = sweep;
        this.groundCheck = groundCheck;
        position = mover.position;
    }

    /** Moves the character out of every overlap, and returns the body that it could not get out of, if any. */
    @Nullable
    SimulatedBody resolveOverlaps() {
        grazedWall = null;
        liftedBy = null;
        sidewaysPush.set(position);
        SimulatedBody squeezer = pushOut();
        position.sub(sidewaysPush, sidewaysPush).y = 0;
        return squeezer;
    }

    /**
     * Gives the capsule a new size, and returns the body that keeps it smaller, if any. It grows in stages, since the
     * shortest way out of a deep overlap may be through the floor. Where there is no room, as under a low ceiling, it
     * stays at the largest size that fits.
     */
    @Nullable
    SimulatedBody resize(Shape.Capsule wanted) {
        if (mover.capsule().equals(wanted)) {
            return null;
        }
        float radius = Math.min(mover.radius(), wanted.radius());
        float height = Math.min(mover.capsule().height(), wanted.height());
        mover.reshape(new Shape.Capsule(radius, height));
        float growth = Math.max(wanted.radius() - radius, (wanted.height() - height) / 2);
        int stages = (int) Math.min(Math.ceil(4 * growth / radius), MAX_GROWTH_STAGES);
        for (int stagesLeft = stages; stagesLeft > 0; stagesLeft--) {
            Shape.Capsule fitted = mover.capsule();
            fittedAt.set(position);
            mover.reshape(stagesLeft == 1 ? wanted : between(fitted, wanted, 1f / stagesLeft));
            resolveOverlaps();
            SimulatedBody obstacle = sweep.deepestOverlap(mover.capsule(), position);
            if (obstacle != null && sweep.distance < -CapsuleMover.SKIN && !CharacterSweep.isCharacter(obstacle)) {
                mover.reshape(fitted);
                position.set(fittedAt);
                return obstacle;
            }
        }
        return null;
    }

    /** Lets a body push the character, and returns whether there was room for that. */
    boolean acceptPush(SimulatedBody pusher, Vector3fc direction, float distance) {
        pushDirection.set(direction);
        remaining = distance;
        return push(pusher) || remaining <= SQUEEZE;
    }

    /** The wall that {@link #resolveOverlaps} found inside the skin, if any. */
    @Nullable
    WallHit grazedWall() {
        return grazedWall;
    }

    /** The body whose walkable top {@link #resolveOverlaps} lifted the character out of, if any. */
    @Nullable
    SimulatedBody liftedBy() {
        return liftedBy;
    }

    /** How far {@link #resolveOverlaps} moved the character horizontally. */
    Vector3fc sidewaysPush() {
        return sidewaysPush;
    }

    private @Nullable SimulatedBody pushOut() {
        for (int i = 0; ; i++) {
            SimulatedBody pusher = sweep.deepestOverlap(mover.padded(), position);
            if (pusher == null) {
                return null;
            }
            boolean shallow = -sweep.distance <= SHALLOW;
            // Another character moves away one step late, which is not a squeeze.
            boolean canSqueeze = !shallow && !CharacterSweep.isCharacter(pusher);
            if (i == MAX_ITERATIONS) {
                return canSqueeze ? pusher : null;
            }
            pushDirection.set(sweep.normal);
            remaining = CapsuleMover.SKIN / 4 - sweep.distance;
            boolean walkable = groundCheck.isWalkable();
            if (walkable) {
                liftedBy = pusher;
            }
            if (shallow && walkable) {
                // The push goes straight up, so that a slope does not slow the walk.
                remaining /= Math.max(pushDirection.y, MIN_WEDGE_SINE);
                pushDirection.set(0, 1, 0);
            } else if (shallow) {
                grazedWall = WallHit.of(pusher, sweep);
            }
            if (!push(pusher)) {
                return canSqueeze && remaining > SQUEEZE ? pusher : null;
            }
        }
    }

    private boolean push(SimulatedBody pusher) {
        sweep.pusher = pusher;
        boolean free = slideOut();
        sweep.pusher = null;
        return free;
    }

    /** Moves in the direction of the push, sliding along what is in the way, and returns whether it got free. */
    private boolean slideOut() {
        planes.clear();
        heading.set(pushDirection);
        float length = remaining;
        for (int i = 1; ; i++) {
            from.set(position);
            SimulatedBody hit = mover.advance(heading, length);
            remaining -= position.sub(from, from).dot(pushDirection);
            if (hit == null) {
                return true;
            }
            planes.add(sweep.normal);
            float cosine = planes.slide(pushDirection, heading);
            if (cosine < MIN_WEDGE_SINE || i == MAX_ITERATIONS) {
                return false;
            }
            // The pushing surface may be curved, so a long slide is cut short, and the overlap is measured again.
            length = Math.max(0, Math.min(remaining / cosine, Math.max(remaining, mover.radius())));
        }
    }

    private static Shape.Capsule between(Shape.Capsule from, Shape.Capsule to, float fraction) {
        float height = from.height() + fraction * (to.height() - from.height());
        return new Shape.Capsule(
                Math.min(from.radius() + fraction * (to.radius() - from.radius()), height / 2), height);
    }
}
