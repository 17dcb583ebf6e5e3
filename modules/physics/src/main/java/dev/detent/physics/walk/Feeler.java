package dev.detent.physics.walk;

import dev.detent.physics.BodyId;
import dev.detent.physics.Motion;
import dev.detent.physics.QueryReport;
import dev.detent.physics.Shape;
import dev.detent.physics.limits.Range;
import dev.detent.physics.step.Stepper;
import dev.detent.physics.step.Track;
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

    /** A body to leave out. */
    @Nullable
    Track exempt;

    private @Nullable Track nearest;

    Feeler(Stepper stepper, Track own) {
        this.stepper = stepper;
        this.own = own;
    }

    /** The first solid body that a shape would run into. */
    @Nullable
    Track ahead(Shape shape, Vector3fc from, Vector3fc way, float length) {
        seeksOverlap = false;
        nearest = null;
        sweep(shape, from, way, length, this);
        return nearest;
    }

    /** The scenery that a shape is deepest in. Dynamic bodies are left to get out of the way themselves. */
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
        boolean counts = seeksOverlap
                ? hitDistance < 0 && other.spec().motion() != Motion.DYNAMIC
                : hitNormal.dot(direction) < -GRAZING;
        if (counts && isSolid(other) && isNearer(other, hitDistance)) {
            nearest = other;
            distance = hitDistance;
            point.set(hitPoint);
            normal.set(hitNormal);
        }
    }

    private void sweep(Shape shape, Vector3fc from, Vector3fc way, float length, QueryReport report) {
        int mask = own.spec().mask();
        if (mask != 0) {
            stepper.simulation().sweep(shape, from, upright, direction.set(way), length, mask, report);
        }
    }

    boolean isSolid(Track other) {
        return other != own
                && other != exempt
                && !other.spec().isTrigger()
                && other.spec().meets(own.spec())
                && !stepper.ties().areIgnored(own, other);
    }

    private boolean isNearer(Track other, float hitDistance) {
        return nearest == null
                || hitDistance < distance
                || (hitDistance == distance && other.name.compareTo(nearest.name) < 0);
    }
}
