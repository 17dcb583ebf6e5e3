package dev.detent.plugin.physics.ode.geometry;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Finds the closest points of two convex cores by the method of Gilbert, Johnson and Keerthi (GJK): a simplex of
 * differences between their corners moves towards the origin. It runs to full precision, as contacts need.
 */
final class GjkClosestPoints {
    private static final int MAX_ROUNDS = 64;

    /** In metres. Between cores that are nearer than this, rounding makes the direction useless. */
    private static final double TOUCHING = 1e-7;

    /** The simplex, newest first, and the second core's corner in each of its points. */
    private final Vector3dc[] points = new Vector3dc[4];

    private final Vector3dc[] sources = new Vector3dc[4];
    private final Vector3d nearest = new Vector3d(Double.POSITIVE_INFINITY);
    private final Vector3d nearestOnSecond = new Vector3d();
    private int size;
    /** One bit for each point of the simplex that the nearest feature uses. */
    private int kept;

    private GjkClosestPoints() {}

    /** The separation of two shapes when the first is shifted, or null if their cores intersect. */
    static @Nullable ShapeSeparation separation(ConvexShape first, Vector3dc shift, ConvexShape second) {
        GjkClosestPoints gjk = new GjkClosestPoints();
        Vector3dc direction = new Vector3d(first.centre).add(shift).sub(second.centre);
        double squared = Double.POSITIVE_INFINITY;
        for (int round = 0; round < MAX_ROUNDS; round++) {
            Vector3dc source = second.support(direction, 1);
            Vector3d point =
                    new Vector3d(first.support(direction, -1)).add(shift).sub(source);
            if ((round > 0 && point.dot(direction) >= squared * (1 - 1e-10)) || !gjk.addToSimplex(point, source)) {
                break;
            }
            direction = gjk.nearest;
            squared = gjk.nearest.lengthSquared();
            if (squared < TOUCHING * TOUCHING) {
                return null;
            }
        }
        double distance = Math.sqrt(squared);
        Vector3d normal = gjk.nearest.div(distance);
        return new ShapeSeparation(
                distance - first.radius - second.radius, normal, gjk.nearestOnSecond.fma(second.radius, normal));
    }

    /** Adds a point, and keeps the part of the simplex that is nearest the origin. False if that is no nearer. */
    private boolean addToSimplex(Vector3dc point, Vector3dc source) {
        System.arraycopy(points, 0, points, 1, size);
        System.arraycopy(sources, 0, sources, 1, size);
        points[0] = point;
        sources[0] = source;
        size++;
        kept = 0;
        keepIfNearer(point, 0, 0, 0, 0);
        for (int i = 1; i < size; i++) {
            tryEdge(i);
            for (int j = 1; j < i; j++) {
                tryFace(i, j);
            }
        }
        if (size == 4 && containsOrigin()) {
            nearest.zero();
            return true;
        }
        int count = 0;
        for (int i = 0; i < size; i++) {
            if ((kept & (1 << i)) != 0) {
                points[count] = points[i];
                sources[count++] = sources[i];
            }
        }
        size = count;
        return kept != 0;
    }

    private void tryEdge(int i) {
        Vector3d edge = edgeTo(i);
        double weight = -points[0].dot(edge) / edge.lengthSquared();
        if (weight > 0 && weight <= 1) {
            keepIfNearer(edge.mul(weight).add(points[0]), i, weight, 0, 0);
        }
    }

    private void tryFace(int i, int j) {
        Vector3d one = edgeTo(i);
        Vector3d other = edgeTo(j);
        Vector3d normal = new Vector3d(one).cross(other);
        double squared = normal.lengthSquared();
        double weightOfOne = other.cross(points[0]).dot(normal) / squared;
        double weightOfOther = -one.cross(points[0]).dot(normal) / squared;
        if (weightOfOne > 0 && weightOfOther > 0 && weightOfOne + weightOfOther <= 1) {
            keepIfNearer(normal.mul(points[0].dot(normal) / squared), i, weightOfOne, j, weightOfOther);
        }
    }

    private boolean containsOrigin() {
        double volume = edgeTo(1).cross(edgeTo(2)).dot(edgeTo(3));
        double sum = 0;
        for (int i = 1; i <= 3; i++) {
            double weight = -edgeTo(i % 3 + 1).cross(edgeTo((i + 1) % 3 + 1)).dot(points[0]) / volume;
            if (!(weight >= 0)) {
                return false;
            }
            sum += weight;
        }
        return sum <= 1;
    }

    private void keepIfNearer(Vector3dc candidate, int i, double weightOfI, int j, double weightOfJ) {
        if (candidate.lengthSquared() < nearest.lengthSquared()) {
            nearest.set(candidate);
            nearestOnSecond.set(sources[0]).mul(1 - weightOfI - weightOfJ);
            nearestOnSecond.fma(weightOfI, sources[i]).fma(weightOfJ, sources[j]);
            kept = 1 | (1 << i) | (1 << j);
        }
    }

    private Vector3d edgeTo(int i) {
        return new Vector3d(points[i]).sub(points[0]);
    }
}
