package dev.detent.physics.character;

import dev.detent.physics.BodyId;
import dev.detent.physics.CharacterBody;
import dev.detent.physics.Motion;
import dev.detent.physics.QueryReport;
import dev.detent.physics.Shape;
import dev.detent.physics.step.SimulatedBody;
import dev.detent.physics.step.StepState;
import dev.detent.physics.validation.PhysicsRange;
import java.util.function.Predicate;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Sweeps shapes for one character. Its point, normal and distance then describe the nearest hit. */
final class CharacterSweep implements QueryReport {
    /** A surface is only grazed if the cosine between its normal and the reverse of the sweep is below this. */
    private static final float GRAZING = 1e-3f;

    private final StepState state;
    private final SimulatedBody character;
    private final Quaternionfc upright = new Quaternionf();
    private final Vector3f direction = new Vector3f();
    private boolean seeksOverlap;

    final Vector3f point = new Vector3f();
    final Vector3f normal = new Vector3f();
    float distance;

    /** The bodies to leave out. */
    @Nullable
    Predicate<SimulatedBody> ignored;

    /** The body that is pushing the character, if this sweep is for that push. */
    @Nullable
    SimulatedBody pusher;

    private @Nullable SimulatedBody nearest;

    /** How deep the shape is in a mesh or compound whose hit did not count; negative if there is none. */
    private float hiddenDepth;

    /** By how much the shape that is being swept is smaller than the real one. */
    private float shrunkBy;

    CharacterSweep(StepState state, SimulatedBody character) {
        this.state = state;
        this.character = character;
    }

    /** The first solid body that a shape would run into. */
    @Nullable
    SimulatedBody firstHit(Shape shape, Vector3fc from, Vector3fc heading, float length) {
        seeksOverlap = false;
        nearest = null;
        hiddenDepth = -1;
        castShape(shape, from, heading, length, this);
        if (hiddenDepth >= 0 && shape instanceof Shape.Capsule capsule) {
            sweepThinnerCapsule(capsule, from, heading, length);
        }
        return nearest;
    }

    /**
     * The body that a shape is deepest in, preferring scenery to other characters. Dynamic bodies are left out, since
     * the backend pushes them away.
     */
    @Nullable
    SimulatedBody deepestOverlap(Shape shape, Vector3fc at) {
        seeksOverlap = true;
        nearest = null;
        reportOverlaps(shape, at, this);
        return nearest;
    }

    /** Reports every body that a shape overlaps or touches, by a sweep of almost no length. */
    void reportOverlaps(Shape shape, Vector3fc at, QueryReport report) {
        castShape(shape, at, direction.set(0, 1, 0), (float) PhysicsRange.SIZE.min(), report);
    }

    @Override
    public void hit(BodyId body, float hitDistance, Vector3fc hitPoint, Vector3fc hitNormal) {
        SimulatedBody other = state.bodies.get(body);
        if (!isSolid(other)) {
            return;
        }
        float closing = -hitNormal.dot(direction);
        boolean counts = seeksOverlap
                ? hitDistance < 0 && other.spec().motion() != Motion.DYNAMIC
                : closing > GRAZING && !mayBePushedInto(other, hitDistance);
        if (!counts) {
            if (!other.spec().shape().isConvex()) {
                hiddenDepth = Math.max(hiddenDepth, Math.max(0, -hitDistance));
            }
            return;
        }
        float realDistance = shrunkBy == 0 ? hitDistance : hitDistance - shrunkBy / closing;
        if ((shrunkBy == 0 || !other.spec().shape().isConvex()) && isNearer(other, realDistance)) {
            nearest = other;
            distance = realDistance;
            point.set(hitPoint);
            normal.set(hitNormal);
        }
    }

    /**
     * A backend may report one hit for a whole mesh, so a floor that the capsule grazes can hide a wall. A thinner
     * capsule clears the floor, and meets the wall.
     */
    private void sweepThinnerCapsule(Shape.Capsule capsule, Vector3fc from, Vector3fc heading, float length) {
        float margin = hiddenDepth + CapsuleMover.SKIN / 4 + GRAZING * length;
        if (capsule.radius() - margin > 2 * PhysicsRange.SIZE.min()) {
            shrunkBy = margin;
            castShape(CapsuleMover.pad(capsule, -margin), from, heading, length + margin, this);
            shrunkBy = 0;
        }
    }

    /**
     * Whether a push may move the character into a body. Dynamic bodies and other characters are pushed in turn. If it
     * starts inside several static bodies, such as two floor tiles, none may block the way out of another.
     */
    private boolean mayBePushedInto(SimulatedBody other, float gap) {
        if (pusher == null) {
            return false;
        }
        return switch (other.spec().motion()) {
            case DYNAMIC -> true;
            case KINEMATIC -> isCharacter(other);
            case STATIC -> gap < -CapsuleMover.SKIN && pusher.spec().motion() == Motion.STATIC;
        };
    }

    private void castShape(Shape shape, Vector3fc from, Vector3fc heading, float length, QueryReport report) {
        int mask = character.spec().mask();
        if (mask != 0) {
            state.simulation().sweep(shape, from, upright, direction.set(heading), length, mask, report);
        }
    }

    boolean isSolid(SimulatedBody other) {
        return other != character
                && (ignored == null || !ignored.test(other))
                && !other.spec().isTrigger()
                && other.spec().meets(character.spec())
                && !state.links.areIgnored(character, other);
    }

    static boolean isCharacter(SimulatedBody body) {
        return body.component instanceof CharacterBody;
    }

    private boolean isNearer(SimulatedBody other, float hitDistance) {
        if (seeksOverlap && nearest != null && isCharacter(other) != isCharacter(nearest)) {
            return isCharacter(nearest);
        }
        return nearest == null
                || hitDistance < distance
                || (hitDistance == distance && other.name.compareTo(nearest.name) < 0);
    }
}
