package dev.detent.physics.geometry;

import dev.detent.physics.validation.PhysicsRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import org.joml.Vector3d;

/**
 * Builds a convex hull by Quickhull: it starts with a tetrahedron, and always adds the point that lies furthest
 * outside. The points are first snapped to a fine grid, so that the test of which side of a face a point is on is
 * exact. Rounding in that test would tear the surface.
 */
final class HullBuilder {
    /** Keeps a hull within the 255 corners and faces that physics libraries allow. */
    static final int MAX_CORNERS = 128;

    /** A fraction of the hull's size. A point that is nearer than this to the surface is left out. */
    private static final double TOLERANCE = 1e-5;

    private static final double THINNEST_FRACTION = 1e-4;

    /** With coordinates of this many bits, a product of three differences fits in a long. */
    private static final int GRID_BITS = 19;

    private final float[] points;
    private final double cellSize;
    private final List<HullFace> faces = new ArrayList<>();
    private double tolerance;

    /** It changes the array, which the caller must not use again. */
    HullBuilder(float[] points) {
        this.points = points;
        double extent = PhysicsRange.SIZE.min();
        for (int i = 0; i < points.length; i++) {
            extent = Math.max(extent, 2.0 * Math.abs(points[i] - points[i % 3]));
        }
        // A power of two, so that the snapped points are floats again.
        cellSize = Math.scalb(1.0, Math.getExponent(extent) + 1 - GRID_BITS);
        for (int i = 0; i < points.length; i++) {
            points[i] = (float) (Math.rint(points[i] / cellSize) * cellSize);
        }
    }

    TriangleMesh build() {
        buildTetrahedron();
        for (int corners = 4; corners < MAX_CORNERS; corners++) {
            HullFace best = Collections.max(faces, Comparator.comparingDouble(face -> face.furthestHeight));
            if (best.outside.isEmpty()) {
                break;
            }
            addCorner(best.furthestPoint);
        }
        return compact();
    }

    private void buildTetrahedron() {
        int count = points.length / 3;
        if (count < 4) {
            throw new IllegalArgumentException("a hull needs at least 4 points, but has " + count);
        }
        int a = bestPoint(i -> at(i).distanceSquared(at(0)));
        int b = bestPoint(i -> at(i).distanceSquared(at(a)));
        int c = bestPoint(i -> TriangleMesh.normal(points, a, b, i).lengthSquared());
        HullFace base = new HullFace(a, b, c);
        int above = bestPoint(base::height);
        int below = bestPoint(i -> -base.height(i));
        double size = at(a).distance(at(b));
        double thinnest = Math.max(PhysicsRange.SIZE.min(), size * THINNEST_FRACTION);
        if (!(base.height(above) - base.height(below) >= 0.999 * thinnest)) {
            throw new IllegalArgumentException("the points of a hull lie in one plane; it must be at least 1 mm"
                    + " thick, and a ten-thousandth of its length");
        }
        tolerance = size * TOLERANCE;
        boolean up = base.height(above) > -base.height(below);
        int apex = up ? above : below;
        int left = up ? a : b;
        int right = up ? b : a;
        faces.addAll(List.of(
                new HullFace(right, left, c),
                new HullFace(left, right, apex),
                new HullFace(right, c, apex),
                new HullFace(c, left, apex)));
        for (int i = 0; i < count; i++) {
            assignToFace(i, faces);
        }
    }

    /** Replaces the faces that are visible from a point with a fan from the point to their outline. */
    private void addCorner(int corner) {
        List<HullFace> visible =
                faces.stream().filter(face -> face.height(corner) > 0).toList();
        Set<DirectedEdge> edges = new LinkedHashSet<>();
        for (HullFace face : visible) {
            for (int i = 0; i < 3; i++) {
                edges.add(new DirectedEdge(face.corners[i], face.corners[(i + 1) % 3]));
            }
        }
        List<HullFace> cone = edges.stream()
                .filter(edge -> !edges.contains(new DirectedEdge(edge.to(), edge.from())))
                .map(edge -> new HullFace(edge.from(), edge.to(), corner))
                .toList();
        faces.removeAll(visible);
        faces.addAll(cone);
        visible.forEach(face -> face.outside.forEach(point -> assignToFace(point, cone)));
    }

    private void assignToFace(int point, List<HullFace> candidates) {
        HullFace best = null;
        double bestHeight = tolerance;
        for (HullFace face : candidates) {
            double height = face.height(point);
            if (height > bestHeight) {
                best = face;
                bestHeight = height;
            }
        }
        if (best != null) {
            best.outside.add(point);
            if (bestHeight > best.furthestHeight) {
                best.furthestHeight = bestHeight;
                best.furthestPoint = point;
            }
        }
    }

    private TriangleMesh compact() {
        Map<Integer, Integer> renumbered = new LinkedHashMap<>();
        int[] indices = faces.stream()
                .flatMapToInt(face -> Arrays.stream(face.corners))
                .map(point -> renumbered.computeIfAbsent(point, key -> renumbered.size()))
                .toArray();
        float[] corners = new float[3 * renumbered.size()];
        renumbered.forEach((from, to) -> System.arraycopy(points, 3 * from, corners, 3 * to, 3));
        return new TriangleMesh(corners, indices);
    }

    private int bestPoint(IntToDoubleFunction score) {
        int best = 0;
        double bestScore = score.applyAsDouble(0);
        for (int i = 1; i < points.length / 3; i++) {
            double value = score.applyAsDouble(i);
            if (value > bestScore) {
                best = i;
                bestScore = value;
            }
        }
        return best;
    }

    private Vector3d at(int index) {
        return TriangleMesh.point(points, index);
    }

    private record DirectedEdge(int from, int to) {}

    private final class HullFace {
        final int[] corners;
        final List<Integer> outside = new ArrayList<>();
        int furthestPoint;
        double furthestHeight;

        private final long[] normal = new long[3];
        private final double metresPerUnit;

        HullFace(int a, int b, int c) {
            corners = new int[] {a, b, c};
            for (int axis = 0; axis < 3; axis++) {
                int next = (axis + 1) % 3;
                int last = (axis + 2) % 3;
                normal[axis] = cells(b, next) * cells(c, last) - cells(b, last) * cells(c, next);
            }
            metresPerUnit = cellSize / Vector3d.length((double) normal[0], (double) normal[1], (double) normal[2]);
        }

        double height(int point) {
            return metresPerUnit
                    * (normal[0] * cells(point, 0) + normal[1] * cells(point, 1) + normal[2] * cells(point, 2));
        }

        /** How far a point lies from the first corner along an axis. */
        private long cells(int point, int axis) {
            return (long) (((double) points[3 * point + axis] - points[3 * corners[0] + axis]) / cellSize);
        }
    }
}
