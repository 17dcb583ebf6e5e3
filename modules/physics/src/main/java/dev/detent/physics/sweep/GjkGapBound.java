package dev.detent.physics.sweep;

import java.util.function.UnaryOperator;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Finds how far a convex set is from the origin, by the method of Gilbert, Johnson and Keerthi: it moves a triangle of
 * the set's points towards the origin. For the differences between two shapes' points, that is the gap between the
 * shapes.
 *
 * <p>It stops within 1% and never overestimates the gap, which is what {@link MovingShape} needs to advance safely.
 */
final class GjkGapBound {
    private static final int MAX_ROUNDS = 32;

    /** In metres. */
    private static final double EXACT = 1e-6;

    private GjkGapBound() {}

    /**
     * Measures a set that is grown by a radius.
     *
     * @param support gives a new vector with the set's furthest point along a direction
     * @param normal a guess at the unit direction from the origin to the set, which is replaced by the answer
     * @return how far off the set begins along that direction; negative if it holds the origin
     */
    static double gap(UnaryOperator<Vector3d> support, double radius, Vector3d normal) {
        Vector3d nearest = support.apply(new Vector3d(normal).negate());
        Vector3dc first = new Vector3d(nearest);
        Vector3dc[] triangle = {first, first, first};
        double gap = 0;
        for (int round = 0; round < MAX_ROUNDS; round++) {
            double distance = nearest.length();
            if (distance <= radius + EXACT) {
                return -1;
            }
            Vector3d point = support.apply(nearest.div(distance, normal).negate(new Vector3d()));
            gap = point.dot(normal) - radius;
            if (gap >= 0.99 * (distance - radius)) {
                break;
            }
            if (holdsOrigin(point, triangle)) {
                return -1;
            }
            int replaced = -1;
            for (int i = 0; i < 3; i++) {
                Vector3d candidate = nearestOn(point, triangle[(i + 1) % 3], triangle[(i + 2) % 3]);
                if (candidate.lengthSquared() < nearest.lengthSquared()) {
                    nearest = candidate;
                    replaced = i;
                }
            }
            if (replaced < 0) {
                break;
            }
            // The triangle starts as one point three times, so the first two rounds replace the repeats.
            triangle[round < 2 ? round : replaced] = point;
        }
        return Math.max(0, gap);
    }

    private static Vector3d nearestOn(Vector3dc a, Vector3dc b, Vector3dc c) {
        Vector3d nearest = new Vector3d();
        if (b.equals(c, 0)) {
            return Intersectiond.findClosestPointOnLineSegment(
                    a.x(), a.y(), a.z(), b.x(), b.y(), b.z(), 0, 0, 0, nearest);
        }
        Intersectiond.findClosestPointOnTriangle(a, b, c, new Vector3d(), nearest);
        return nearest;
    }

    private static boolean holdsOrigin(Vector3dc apex, Vector3dc[] base) {
        double under = -volume(base[0], base[1], base[2]);
        for (int i = 0; i < 3; i++) {
            if (!(under * volume(apex, base[i], base[(i + 1) % 3]) > 0)) {
                return false;
            }
        }
        return true;
    }

    private static double volume(Vector3dc a, Vector3dc b, Vector3dc c) {
        return new Vector3d(a).cross(b).dot(c);
    }
}
