package dev.detent.plugin.physics.ode.geometry;

import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Finds the contact points of two bodies, including speculative ones that they may reach within the step. Such a point
 * carries its gap, which the solver lets them close and no more. That keeps fast bodies out of thin ones.
 */
public final class NarrowPhase {
    /** In metres. If no point of a manifold is within this of the least distance, the nearest point is added. */
    private static final double NEAR_ENOUGH = 1e-3;

    private final Vector3dc displacement;
    private final double margin;
    private final @Nullable SeamSmoothing seams;

    /**
     * Prepares to test one pair of bodies.
     *
     * @param displacement how far the first body will move in the step, relative to the second
     * @param margin the gap within which points are wanted even if the bodies are not approaching
     * @param seams smooths the scenery that the second body is part of; null if that body is dynamic
     */
    public NarrowPhase(Vector3dc displacement, double margin, @Nullable SeamSmoothing seams) {
        this.displacement = displacement;
        this.margin = margin;
        this.seams = seams;
    }

    public List<ContactPoint> contacts(BodyCollider first, BodyCollider second) {
        List<ContactPoint> all = new ArrayList<>();
        for (ConvexShape piece : first.pieces()) {
            List<ConvexShape> near = second.piecesIn(SweptAabb.of(piece.bounds.grown(margin), displacement));
            List<ContactPoint> points = new ArrayList<>();
            for (ConvexShape other : near) {
                if (!other.facesAwayFrom(piece)) {
                    List<ContactPoint> found = contacts(piece, other, near);
                    found = seams == null ? found : seams.smoothed(piece, other, found, displacement);
                    points.addAll(rounded(piece, rounded(other, found)));
                }
            }
            all.addAll(ContactManifold.reduce(points));
        }
        return all;
    }

    private static List<ContactPoint> rounded(ConvexShape shape, List<ContactPoint> points) {
        return shape.isCylinder() ? points.stream().map(shape::rounded).toList() : points;
    }

    private List<ContactPoint> contacts(ConvexShape piece, ConvexShape other, List<ConvexShape> near) {
        ShapeSeparation now = ShapeSeparation.of(piece, other);
        if (now.distance() > 0 && -displacement.dot(now.normal()) > now.distance()) {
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

    /** For a shape that will cross the plane between the two. Only a sweep tells a hit from a near miss. */
    private List<ContactPoint> speculativeContacts(
            ConvexShape piece, ConvexShape other, List<ConvexShape> near, ShapeSeparation now) {
        Vector3d direction = new Vector3d(displacement).normalize();
        ShapeSeparation hit = now.advance(piece, direction, displacement.length(), other);
        if (hit == null || hit.isOnSeam(other, near)) {
            return List.of();
        }
        if (seams == null) {
            // ODE uses one point for both bodies' lever arms, so the points must be taken from the present poses.
            return manifold(piece, other, now);
        }
        return contactsAtHit(piece, other, direction, hit);
    }

    /** Whether a sweep has hit nothing but a seam. */
    public boolean isSeam(ConvexShape piece, ConvexShape other, ShapeSeparation hit) {
        List<ContactPoint> points = contactsAtHit(piece, other, new Vector3d(displacement).normalize(), hit);
        return seams != null
                && !seams.smoothed(piece, other, points, displacement).equals(points);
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
