package dev.detent.physics.walk;

import dev.detent.physics.BodyId;
import dev.detent.physics.CharacterBody;
import dev.detent.physics.Motion;
import dev.detent.physics.QueryReport;
import dev.detent.physics.Shape;
import dev.detent.physics.limits.Range;
import dev.detent.physics.step.Stepper;
import dev.detent.physics.step.Track;
import java.util.function.Predicate;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Sweeps shapes for one character, and keeps the nearest thing in the way. */
final class Feeler implements QueryReport {
    /** A surface that the way meets at a flatter angle than this is only grazed. A cosine. */
    private static final float GRAZING = 1e-3f;

    private final Stepper stepper;
    private final Track own;
    private final Quaternionfc upright = new Quaternionf();
    private final Vector3f direction = new Vector3f();
    private boolean seeksOverlap;

    final Vector3f point = new Vector3f();
    final Vector3f normal = new Vector3f();
    float distance;

    /** The bodies to leave out. */
    @Nullable
    Predicate<Track> exempt;

    /** The body that is pushing the character, if this sweep is for that push. */
    @Nullable
    Track pusher;

    private @Nullable Track nearest;

    /** How deep the shape is in a mesh or compound whose hit did not count; negative if there is none. */
    private float hiddenDepth;

    /** By how much the shape that is being swept is smaller than the real one. */
    private float shrunkBy;

    Feeler(Stepper stepper, Track own) {
        this.stepper = stepper;
        this.own = own;
    }

    /** The first solid body that a shape would run into. */
    @Nullable
    Track ahead(Shape shape, Vector3fc from, Vector3fc way, float length) {
        seeksOverlap = false;
        nearest = null;
        hiddenDepth = -1;
        sweep(shape, from, way, length, this);
        if (hiddenDepth >= 0 && shape instanceof Shape.Capsule capsule) {
            lookBehind(capsule, from, way, length);
        }
        return nearest;
    }

    /** The scenery that a shape is deepest in, or else such a character. Dynamic bodies make way themselves. */
    @Nullable
    Track inside(Shape shape, Vector3fc at) {
        seeksOverlap = true;
        nearest = null;
        around(shape, at, this);
        return nearest;
    }

    /** Reports all that a shape is in or against, by a sweep of next to no length. */
    void around(Shape shape, Vector3fc at, QueryReport report) {
        sweep(shape, at, direction.set(0, 1, 0), (float) Range.SIZE.min(), report);
    }

    @Override
    public void hit(BodyId body, float hitDistance, Vector3fc hitPoint, Vector3fc hitNormal) {
        Track other = stepper.track(body);
        if (!isSolid(other)) {
            return;
        }
        float closing = -hitNormal.dot(direction);
        boolean counts = seeksOverlap
                ? hitDistance < 0 && other.spec().motion() != Motion.DYNAMIC
                : closing > GRAZING && !givesWay(other, hitDistance);
        if (!counts) {
            if (!other.spec().shape().isConvex()) {
                hiddenDepth = Math.max(hiddenDepth, Math.max(0, -hitDistance));
            }
            return;
        }
        float real = shrunkBy == 0 ? hitDistance : hitDistance - shrunkBy / closing;
        if ((shrunkBy == 0 || !other.spec().shape().isConvex()) && isNearer(other, real)) {
            nearest = other;
            distance = real;
            point.set(hitPoint);
            normal.set(hitNormal);
        }
    }

    /**
     * A backend may report one hit for a whole mesh, so a floor that the capsule grazes can hide a wall. A thinner
     * capsule clears the floor, and meets the wall.
     */
    private void lookBehind(Shape.Capsule capsule, Vector3fc from, Vector3fc way, float length) {
        float margin = hiddenDepth + Slider.GAP / 4 + GRAZING * length;
        if (capsule.radius() - margin > 2 * Range.SIZE.min()) {
            shrunkBy = margin;
            sweep(Slider.pad(capsule, -margin), from, way, length + margin, this);
            shrunkBy = 0;
        }
    }

    /**
     * Whether a push may take the character into a body. What can move is pushed in turn. Static bodies that it was put
     * into together, such as two floor tiles, must not each bar the way out of the other.
     */
    private boolean givesWay(Track other, float gap) {
        if (pusher == null) {
            return false;
        }
        return switch (other.spec().motion()) {
            case DYNAMIC -> true;
            case KINEMATIC -> isCharacter(other);
            case STATIC -> gap < -Slider.GAP && pusher.spec().motion() == Motion.STATIC;
        };
    }

    private void sweep(Shape shape, Vector3fc from, Vector3fc way, float length, QueryReport report) {
        int mask = own.spec().mask();
        if (mask != 0) {
            stepper.simulation().sweep(shape, from, upright, direction.set(way), length, mask, report);
        }
    }

    boolean isSolid(Track other) {
        return other != own
                && (exempt == null || !exempt.test(other))
                && !other.spec().isTrigger()
                && other.spec().meets(own.spec())
                && !stepper.ties().areIgnored(own, other);
    }

    static boolean isCharacter(Track track) {
        return track.body instanceof CharacterBody;
    }

    private boolean isNearer(Track other, float hitDistance) {
        if (seeksOverlap && nearest != null && isCharacter(other) != isCharacter(nearest)) {
            return isCharacter(nearest);
        }
        return nearest == null
                || hitDistance < distance
                || (hitDistance == distance && other.name.compareTo(nearest.name) < 0);
    }
}
