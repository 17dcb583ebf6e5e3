package dev.detent.plugin.physics.ode.geometry;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * How one convex shape stands to a second.
 *
 * @param distance between their surfaces, and negative if they overlap; for a sweep, the way travelled
 * @param normal from the second towards the first
 * @param point on the second
 */
public record ShapeSeparation(double distance, Vector3dc normal, Vector3dc point) {
    /** A sweep stops this short, where the normal is still sound. It also keeps rays out of a mesh's seams. */
    static final double SKIN = 1e-5;

    private static final int MAX_ADVANCES = 64;

    static ShapeSeparation of(ConvexShape first, ConvexShape second) {
        ShapeSeparation apart = GjkClosestPoints.separation(first, new Vector3d(), second);
        return apart != null ? apart : SatPenetration.shortest(first, second);
    }

    /**
     * Moves the first shape from this start until it meets the second. Each advance goes up to the plane between them,
     * so it can skip nothing.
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

    /** Whether an overlap with a triangle must be undone along its face, since this way out leads into the mesh. */
    boolean pushesIntoMesh(ConvexShape first, ConvexShape piece, List<ConvexShape> neighbours) {
        return piece.isTriangle()
                && distance < -first.radius
                && (normal.dot(piece.normals[0]) < -1e-3 || isOnSeam(piece, neighbours));
    }

    private boolean hasCornerAbove(ConvexShape triangle) {
        for (Vector3dc corner : triangle.corners) {
            Vector3d spoke = new Vector3d(corner).sub(point);
            if (spoke.dot(normal) > 1e-3 * spoke.length() + SKIN) {
                return true;
            }
        }
        return false;
    }
}
