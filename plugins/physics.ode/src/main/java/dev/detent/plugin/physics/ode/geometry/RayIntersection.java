package dev.detent.plugin.physics.ode.geometry;

import static dev.detent.plugin.physics.ode.geometry.ShapeSeparation.SKIN;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Intersects a ray with a sphere or a box in closed form, which is much cheaper than sweeping a point. As in a
 * sweep, a ray that passes or starts within {@link ShapeSeparation#SKIN} of the surface touches it.
 */
final class RayIntersection {
    /** A ray that closes on a face more slowly than this is parallel to it. */
    private static final double MIN_CLOSING = 1e-7;

    private RayIntersection() {}

    /** A hull is left out, since its faces are merged from triangles that lie only nearly in one plane. */
    static boolean supports(ConvexShape shape) {
        return shape.corners.length == 1 || shape.isBox();
    }

    /** Where a ray of unit direction enters a shape; null if it misses, or starts inside. */
    static @Nullable ShapeSeparation of(Vector3dc origin, Vector3dc direction, double reach, ConvexShape shape) {
        return shape.corners.length == 1
                ? sphere(origin, direction, reach, shape)
                : box(origin, direction, reach, shape);
    }

    private static @Nullable ShapeSeparation sphere(
            Vector3dc origin, Vector3dc direction, double reach, ConvexShape sphere) {
        Vector3d offset = new Vector3d(origin).sub(sphere.centre);
        double toClosest = -offset.dot(direction) / direction.lengthSquared();
        if (toClosest <= 0 || offset.length() < sphere.radius - SKIN) {
            return null;
        }
        double miss = offset.fma(toClosest, direction).length();
        double halfChord = Math.sqrt(Math.max(0, sphere.radius * sphere.radius - miss * miss));
        double distance = Math.max(0, toClosest - halfChord);
        if (miss > sphere.radius + SKIN || distance > reach) {
            return null;
        }
        Vector3d normal = offset.fma(distance - toClosest, direction).normalize();
        return new ShapeSeparation(distance, normal, new Vector3d(sphere.centre).fma(sphere.radius, normal));
    }

    /** Clips the ray by the plane of each face. */
    private static @Nullable ShapeSeparation box(
            Vector3dc origin, Vector3dc direction, double reach, ConvexShape shape) {
        double enter = Double.NEGATIVE_INFINITY;
        double leave = reach;
        Vector3dc entryNormal = null;
        double entryHeight = 0;
        for (int face = 0; face < shape.normals.length; face++) {
            Vector3dc normal = shape.normals[face];
            double height = normal.dot(origin)
                    - normal.dot(shape.corners[shape.topology.faces().get(face)[0]]);
            double closing = -normal.dot(direction);
            if (closing >= MIN_CLOSING) {
                if (height / closing > enter) {
                    enter = height / closing;
                    entryNormal = normal;
                    entryHeight = height;
                }
            } else if (height > SKIN) {
                return null;
            } else if (closing < 0) {
                leave = Math.min(leave, (height - SKIN) / closing);
            }
        }
        if (entryNormal == null || entryHeight < -SKIN || enter > leave) {
            return null;
        }
        double distance = Math.max(0, enter);
        return new ShapeSeparation(distance, entryNormal, new Vector3d(origin).fma(distance, direction));
    }
}
