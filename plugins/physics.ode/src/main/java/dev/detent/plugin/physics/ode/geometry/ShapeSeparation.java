package dev.detent.plugin.physics.ode.geometry;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * The distance, normal and nearest point between two convex shapes, or the hit of a sweep.
 *
 * @param distance between their surfaces, and negative if they overlap; for a sweep, the distance travelled
 * @param normal from the second towards the first
 * @param point on the second
 */
public record ShapeSeparation(double distance, Vector3dc normal, Vector3dc point) {
    /** In metres. A sweep stops this short, where the normal is still accurate. No ray slips between two triangles. */
    static final double SKIN = 1e-5;

    private static final int MAX_ADVANCES = 64;

    static ShapeSeparation of(ConvexShape first, ConvexShape second) {
        ShapeSeparation apart = GjkClosestPoints.separation(first, new Vector3d(), second);
        return apart != null ? apart : SatPenetration.shortest(first, second);
    }

    /**
     * Sweeps the first shape from this separation until it hits the second, by conservative advancement: each move goes
     * only up to the plane between them, so it can skip nothing. Returns null if it misses.
     */
    @Nullable
    ShapeSeparation advance(ConvexShape first, Vector3dc direction, double reach, ConvexShape second) {
        ShapeSeparation at = this;
        double travelled = 0;
        for (int i = 0; i < MAX_ADVANCES; i++) {
            double closing = -at.normal.dot(direction);
            if (closing < 1e-7) {
                return null;
            }
            if (at.distance <= 2 * SKIN) {
                break;
            }
            travelled += (at.distance - SKIN) / closing;
            if (travelled > reach) {
                return null;
            }
            ShapeSeparation next = GjkClosestPoints.separation(first, new Vector3d(direction).mul(travelled), second);
            if (next == null) {
                break;
            }
            at = next;
        }
        return new ShapeSeparation(travelled, at.normal, at.point);
    }

    /**
     * Whether the point is on a seam of a mesh, where a triangle by itself has an edge but the surface goes on. A body
     * that slides over the mesh must not catch there.
     */
    boolean isOnSeam(ConvexShape piece, List<ConvexShape> neighbours) {
        if (!piece.isTriangle() || normal.dot(piece.normals[0]) > 1 - 1e-6) {
            return false;
        }
        ConvexShape spot = ConvexShape.sphere(point, SKIN);
        for (ConvexShape neighbour : neighbours) {
            if (neighbour.bounds.overlaps(spot.bounds)
                    && hasCornerAbove(neighbour)
                    && of(spot, neighbour).distance <= 0) {
                return true;
            }
        }
        return false;
    }

    /** Whether this normal would push a shape deeper into a mesh, so that the triangle's own must be used. */
    boolean pushesIntoMesh(ConvexShape first, ConvexShape piece, List<ConvexShape> neighbours) {
        return piece.isTriangle()
                && distance < -first.radius
                && (normal.dot(piece.normals[0]) < -1e-3 || isOnSeam(piece, neighbours));
    }

    private boolean hasCornerAbove(ConvexShape triangle) {
        for (Vector3dc corner : triangle.corners) {
            Vector3d offset = new Vector3d(corner).sub(point);
            if (offset.dot(normal) > 1e-3 * offset.length() + SKIN) {
                return true;
            }
        }
        return false;
    }
}
