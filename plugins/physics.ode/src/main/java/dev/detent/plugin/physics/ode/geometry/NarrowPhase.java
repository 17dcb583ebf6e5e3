package dev.detent.plugin.physics.ode.geometry;

import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Finds where two bodies touch, or will within a step. A point that they have yet to reach carries its gap, so that the
 * solver can let them close it and no more; that is what keeps fast bodies out of thin ones.
 */
public final class NarrowPhase {
    /** In metres. A patch whose corners all lie further off than the nearest point by this much is missing it. */
    private static final double NEAR_ENOUGH = 1e-3;

    private final Vector3dc way;
    private final double margin;
    private final @Nullable SeamSmoothing seams;

    /**
     * Prepares a search.
     *
     * @param way how far the first body will move in the step, as seen from the second
     * @param margin the gap within which points are wanted whatever the way
     * @param seams those of the scenery that the second body is part of; null if the contact can move that body
     */
    public NarrowPhase(Vector3dc way, double margin, @Nullable SeamSmoothing seams) {
        this.way = way;
        this.margin = margin;
        this.seams = seams;
    }

    public List<ContactPoint> contacts(BodyCollider first, BodyCollider second) {
        List<ContactPoint> all = new ArrayList<>();
        for (ConvexShape piece : first.pieces()) {
            List<ConvexShape> near = second.piecesIn(SweptAabb.of(piece.bounds.grown(margin), way));
            List<ContactPoint> points = new ArrayList<>();
            for (ConvexShape other : near) {
                if (!other.facesAwayFrom(piece)) {
                    List<ContactPoint> found = contacts(piece, other, near);
                    points.addAll(seams == null ? found : seams.smoothed(piece, other, found, way));
                }
            }
            all.addAll(ContactManifold.reduce(points));
        }
        return all;
    }

    private List<ContactPoint> contacts(ConvexShape piece, ConvexShape other, List<ConvexShape> near) {
        ShapeSeparation now = ShapeSeparation.of(piece, other);
        if (now.distance() > 0 && -way.dot(now.normal()) > now.distance()) {
            return speculativeContacts(piece, other, near, now);
        }
        if (now.distance() > margin) {
            return List.of();
        }
        if (now.pushesIntoMesh(piece, other, near)) {
            return ContactManifold.clipFaces(piece, other, other.normals[0], margin);
        }
        return now.isOnSeam(other, near) ? List.of() : manifold(piece, other, now);
    }

    /** The first shape will cross the plane between the two. Only a sweep tells a hit from a near miss. */
    private List<ContactPoint> speculativeContacts(
            ConvexShape piece, ConvexShape other, List<ConvexShape> near, ShapeSeparation now) {
        Vector3d direction = new Vector3d(way).normalize();
        ShapeSeparation hit = now.advance(piece, direction, way.length(), other);
        if (hit == null || hit.isOnSeam(other, near)) {
            return List.of();
        }
        if (seams == null) {
            // ODE takes one point for both levers, so the two bodies' points must lie along the normal as they are now.
            return manifold(piece, other, now);
        }
        return contactsAtHit(piece, other, direction, hit);
    }

    /** Whether a sweep has hit nothing but a seam. */
    public boolean isSeam(ConvexShape piece, ConvexShape other, ShapeSeparation hit) {
        List<ContactPoint> points = contactsAtHit(piece, other, new Vector3d(way).normalize(), hit);
        return seams != null && !seams.smoothed(piece, other, points, way).equals(points);
    }

    private List<ContactPoint> contactsAtHit(
            ConvexShape piece, ConvexShape other, Vector3d direction, ShapeSeparation hit) {
        Vector3d shift = direction.mul(hit.distance());
        ShapeSeparation touching = new ShapeSeparation(0, hit.normal(), hit.point());
        return manifold(piece.transformed(shift, new Quaterniond()), other, touching).stream()
                .map(point -> new ContactPoint(
                        new Vector3d(point.onFirst()).sub(shift),
                        point.onSecond(),
                        point.normal(),
                        point.gap() - shift.dot(point.normal())))
                .toList();
    }

    private List<ContactPoint> manifold(ConvexShape piece, ConvexShape other, ShapeSeparation at) {
        double distance = at.distance();
        List<ContactPoint> points =
                ContactManifold.clipFaces(piece, other, at.normal(), Math.max(0, distance) + margin);
        for (ContactPoint point : points) {
            if (point.gap() <= distance + NEAR_ENOUGH) {
                return points;
            }
        }
        List<ContactPoint> more = new ArrayList<>(points);
        more.add(new ContactPoint(
                new Vector3d(at.point()).fma(distance, at.normal()), at.point(), at.normal(), distance));
        return more;
    }
}
