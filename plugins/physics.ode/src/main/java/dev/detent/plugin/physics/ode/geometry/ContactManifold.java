package dev.detent.plugin.physics.ode.geometry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Builds the contact points of two convex shapes over the area in which they face each other, and reduces them. */
final class ContactManifold {
    /** A face gives several points if the cosine between it and the contact normal is at least this. */
    private static final double FACING = 0.99;

    /** In metres. */
    private static final double NEGLIGIBLE = 1e-4;

    private ContactManifold() {}

    /**
     * Clips one shape's nearest face against the other's, and returns the corners whose gap is within a margin. There
     * are none if neither shape has a face towards the other.
     */
    static List<ContactPoint> clipFaces(ConvexShape first, ConvexShape second, Vector3dc normal, double margin) {
        double firstFacing = facing(first, normal, -1);
        double secondFacing = facing(second, normal, 1);
        if (Math.max(firstFacing, secondFacing) < FACING) {
            return List.of();
        }
        int sign = firstFacing > secondFacing + 1e-6 ? -1 : 1;
        ConvexShape reference = sign > 0 ? second : first;
        ConvexShape incident = sign > 0 ? first : second;
        int face = ConvexShape.furthest(reference.normals, normal, sign);
        Vector3dc up = reference.normals[face];
        List<Vector3dc> rim = face(reference, face);
        List<Vector3dc> polygon = incident.normals.length == 0
                ? List.of(incident.corners)
                : face(incident, ConvexShape.furthest(incident.normals, up, -1));
        for (int i = 0; i < rim.size(); i++) {
            Vector3d outward =
                    new Vector3d(rim.get((i + 1) % rim.size())).sub(rim.get(i)).cross(up);
            polygon = clip(polygon, rim.get(i), outward);
        }
        List<ContactPoint> points = new ArrayList<>();
        for (Vector3dc corner : polygon) {
            double height = new Vector3d(corner).sub(rim.get(0)).dot(up) / (sign * normal.dot(up));
            double gap = height - incident.radius;
            if (gap <= margin) {
                Vector3d onIncident = new Vector3d(corner).fma(-sign * incident.radius, normal);
                Vector3d onReference = new Vector3d(corner).fma(-sign * height, normal);
                points.add(new ContactPoint(
                        sign > 0 ? onIncident : onReference, sign > 0 ? onReference : onIncident, normal, gap));
            }
        }
        return points;
    }

    /**
     * For each normal, keeps up to four points that span the widest area, and the deepest if it is deeper than they.
     */
    static List<ContactPoint> reduce(List<ContactPoint> points) {
        List<ContactPoint> kept = new ArrayList<>();
        List<ContactPoint> left = points;
        while (!left.isEmpty()) {
            ContactPoint deepest = maxBy(left, point -> -point.gap());
            List<ContactPoint> alike = new ArrayList<>();
            List<ContactPoint> unlike = new ArrayList<>();
            for (ContactPoint point : left) {
                (point == deepest || point.normal().dot(deepest.normal()) > 0.999 ? alike : unlike).add(point);
            }
            kept.addAll(alike.size() <= 4 ? alike : widestPoints(alike, deepest));
            left = unlike;
        }
        return kept;
    }

    private static List<ContactPoint> widestPoints(List<ContactPoint> points, ContactPoint deepest) {
        ContactPoint far = maxBy(points, point -> point.onFirst().distanceSquared(deepest.onFirst()));
        // The deepest may lie in the middle, as under a lying capsule, which then needs both of its ends.
        ContactPoint opposite = maxBy(points, point -> point.onFirst().distanceSquared(far.onFirst()));
        Vector3d across = new Vector3d(far.onFirst()).sub(opposite.onFirst()).cross(deepest.normal());
        ContactPoint left = maxBy(points, point -> across.dot(point.onFirst()));
        ContactPoint right = maxBy(points, point -> -across.dot(point.onFirst()));
        // Points within the outline add nothing, and the solver would share friction among them unevenly.
        List<ContactPoint> kept = new ArrayList<>(List.of(far, opposite));
        Stream.of(left, right)
                .filter(side -> Math.abs(across.dot(new Vector3d(side.onFirst()).sub(far.onFirst())))
                        > NEGLIGIBLE * across.length())
                .forEach(kept::add);
        if (kept.stream().allMatch(point -> point.gap() > deepest.gap() + NEGLIGIBLE)) {
            kept.add(deepest);
        }
        return kept.stream().distinct().toList();
    }

    private static ContactPoint maxBy(List<ContactPoint> points, ToDoubleFunction<ContactPoint> measure) {
        return Collections.max(points, Comparator.comparingDouble(measure));
    }

    private static double facing(ConvexShape shape, Vector3dc normal, int sign) {
        return shape.normals.length == 0
                ? 0
                : sign * shape.normals[ConvexShape.furthest(shape.normals, normal, sign)].dot(normal);
    }

    private static List<Vector3dc> face(ConvexShape shape, int index) {
        List<Vector3dc> corners = new ArrayList<>();
        for (int corner : shape.topology.faces().get(index)) {
            corners.add(shape.corners[corner]);
        }
        return corners;
    }

    /** Cuts off what lies outside a plane. The polygon may be a point or a segment. */
    private static List<Vector3dc> clip(List<Vector3dc> polygon, Vector3dc onPlane, Vector3dc outward) {
        List<Vector3dc> kept = new ArrayList<>();
        double level = outward.dot(onPlane);
        for (int i = 0; i < polygon.size(); i++) {
            Vector3dc from = polygon.get(i);
            Vector3dc to = polygon.get((i + 1) % polygon.size());
            double start = outward.dot(from) - level;
            double end = outward.dot(to) - level;
            if (start <= 0) {
                kept.add(from);
            }
            boolean retracing = polygon.size() == 2 && i == 1;
            if (start * end < 0 && !retracing) {
                kept.add(new Vector3d(from).lerp(to, start / (start - end)));
            }
        }
        return kept;
    }
}
