package dev.detent.physics.sweep;

import dev.detent.physics.CompoundShape;
import dev.detent.physics.HullShape;
import dev.detent.physics.Shape;
import java.util.Arrays;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * A convex part of a body, in the body's space: the convex hull of some corners, grown by a radius. It is made a little
 * smaller than its shape, so that two shapes which only touch do not overlap.
 */
final class ConvexPart {
    /** In metres. */
    private static final double SHRINK = 2e-4;

    final Vector3dc[] corners;
    final double radius;
    final Vector3dc centre;

    /** The radii of two spheres about its centre: one that fits inside it, and one that contains it. */
    final double innerRadius;

    final double outerRadius;

    private ConvexPart(Shape given, Vector3dc position, Quaterniond rotation) {
        Shape shape = given instanceof Shape.Cylinder cylinder ? cylinder.toHull() : given;
        Vector3d middle = new Vector3d(shape.centerOfMass(new Vector3f()));
        Vector3d[] points;
        if (shape instanceof Shape.Box box) {
            Vector3d half = new Vector3d(box.x(), box.y(), box.z()).mul(0.5).sub(SHRINK, SHRINK, SHRINK);
            points = new Vector3d[8];
            Arrays.setAll(points, i -> new Vector3d(2 * (i & 1) - 1, (i & 2) - 1, (i & 4) / 2.0 - 1).mul(half));
            radius = 0;
            innerRadius = half.get(half.minComponent());
        } else if (shape instanceof HullShape hull) {
            float[] numbers = hull.points();
            points = new Vector3d[numbers.length / 3];
            Arrays.setAll(points, i -> new Vector3d(numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]));
            radius = 0;
            innerRadius = nearestFace(points, hull.indices(), middle);
            for (Vector3d point : points) {
                point.lerp(middle, SHRINK / point.distance(middle));
            }
        } else {
            double round = shape instanceof Shape.Capsule capsule ? capsule.radius() : shape.boundingRadius();
            double end = shape.boundingRadius() - round;
            points = new Vector3d[] {new Vector3d(0, -end, 0), new Vector3d(0, end, 0)};
            radius = round - SHRINK;
            innerRadius = radius;
        }
        centre = middle.rotate(rotation).add(position);
        for (Vector3d point : points) {
            point.rotate(rotation).add(position);
        }
        corners = points;
        outerRadius = furthestCorner(centre) + radius;
    }

    /** The parts of any shape but a mesh. */
    static List<ConvexPart> of(Shape shape) {
        if (shape instanceof CompoundShape compound) {
            return compound.parts().stream()
                    .map(part -> new ConvexPart(
                            part.shape(), new Vector3d(part.position()), new Quaterniond(part.rotation()).normalize()))
                    .toList();
        }
        return List.of(new ConvexPart(shape, new Vector3d(), new Quaterniond()));
    }

    /** The distance from a point to the furthest corner. */
    double furthestCorner(Vector3dc from) {
        double furthest = 0;
        for (Vector3dc corner : corners) {
            furthest = Math.max(furthest, corner.distance(from));
        }
        return furthest;
    }

    /** The corner that is furthest along a direction. */
    Vector3dc support(Vector3dc direction) {
        Vector3dc best = corners[0];
        for (Vector3dc corner : corners) {
            best = corner.dot(direction) > best.dot(direction) ? corner : best;
        }
        return best;
    }

    private static double nearestFace(Vector3dc[] points, int[] triangles, Vector3dc inside) {
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < triangles.length; i += 3) {
            Vector3dc hub = points[triangles[i]];
            Vector3d normal = new Vector3d(points[triangles[i + 1]])
                    .sub(hub)
                    .cross(new Vector3d(points[triangles[i + 2]]).sub(hub));
            double distance = Math.abs(new Vector3d(inside).sub(hub).dot(normal)) / normal.length();
            nearest = distance < nearest ? distance : nearest;
        }
        return nearest;
    }
}
