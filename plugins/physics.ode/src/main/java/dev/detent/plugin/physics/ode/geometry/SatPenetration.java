package dev.detent.plugin.physics.ode.geometry;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Finds the penetration of two cores that intersect, by the separating axis test (SAT). The axes that it tries are the
 * normals of their faces and the cross products of their edges.
 */
final class SatPenetration {
    /** In metres. A later axis must be better by this much, so that rounding does not flip between equal ones. */
    private static final double BIAS = 1e-4;

    private final ConvexShape first;
    private final ConvexShape second;
    private final Vector3d normal = new Vector3d();
    private double gap = Double.NEGATIVE_INFINITY;

    private SatPenetration(ConvexShape first, ConvexShape second) {
        this.first = first;
        this.second = second;
    }

    static ShapeSeparation shortest(ConvexShape first, ConvexShape second) {
        SatPenetration search = new SatPenetration(first, second);
        for (Vector3dc normal : second.normals) {
            search.tryAxis(normal);
        }
        for (Vector3dc normal : first.normals) {
            search.tryAxis(new Vector3d(normal).negate());
        }
        search.tryEdgePairs();
        if (search.gap == Double.NEGATIVE_INFINITY) {
            // Points and parallel segments have no axis of their own.
            search.tryAxis(new Vector3d(0, 1, 0));
            search.tryAxis(new Vector3d(1, 0, 0));
            search.tryAxis(new Vector3d(0, 0, 1));
        }
        return search.result();
    }

    static ShapeSeparation along(ConvexShape first, ConvexShape second, Vector3dc normal) {
        SatPenetration search = new SatPenetration(first, second);
        search.tryAxis(normal);
        return search.result();
    }

    private void tryEdgePairs() {
        List<Vector3dc[]> others = second.topology.edges().stream()
                .map(edge -> edgeVectors(second, edge))
                .toList();
        Vector3d axis = new Vector3d();
        for (ConvexTopology.Edge edge : first.topology.edges()) {
            Vector3dc[] own = edgeVectors(first, edge);
            for (Vector3dc[] other : others) {
                own[0].cross(other[0], axis);
                // Two edges matter only if both are outermost along their common normal.
                double a = axis.dot(own[1]);
                double b = axis.dot(own[2]);
                double c = -axis.dot(other[1]);
                double d = -axis.dot(other[2]);
                if (a >= 0 && b >= 0 && c >= 0 && d >= 0 && axis.lengthSquared() > 1e-20) {
                    tryAxis(new Vector3d(axis).normalize());
                }
                if (a <= 0 && b <= 0 && c <= 0 && d <= 0 && axis.lengthSquared() > 1e-20) {
                    tryAxis(new Vector3d(axis).normalize(-1));
                }
            }
        }
    }

    /** The vectors from an edge's start to its end, and to a corner of the face on each side. */
    private static Vector3dc[] edgeVectors(ConvexShape shape, ConvexTopology.Edge edge) {
        Vector3dc from = shape.corners[edge.from()];
        return new Vector3dc[] {
            new Vector3d(shape.corners[edge.to()]).sub(from),
            new Vector3d(shape.corners[edge.left()]).sub(from),
            new Vector3d(shape.corners[edge.right()]).sub(from)
        };
    }

    private void tryAxis(Vector3dc axis) {
        double along =
                first.support(axis, -1).dot(axis) - second.support(axis, 1).dot(axis);
        if (along > gap + BIAS) {
            gap = along;
            normal.set(axis);
        }
    }

    /** The point is where the two would last touch if they were drawn apart. */
    private ShapeSeparation result() {
        ShapeSeparation parted = GjkClosestPoints.separation(first, new Vector3d(normal).mul(BIAS - gap), second);
        Vector3dc point = parted == null ? second.support(normal, 1) : parted.point();
        return new ShapeSeparation(gap - first.radius - second.radius, normal, point);
    }
}
