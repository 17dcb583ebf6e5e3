package dev.detent.plugin.physics.ode.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a body from catching where pieces of flat scenery meet. Taken by itself, the next tile of a floor has a side,
 * which a sliding box would hit. Its neighbour hides that side, so the contact is moved to the face that they share.
 */
public final class SeamSmoothing {
    /** In metres. Faces whose heights differ by less are level with each other. */
    private static final double FLUSH = 5e-4;

    /** The error in a position given as a float, for each metre from the origin. */
    private static final double ROUNDING = 2.4e-7;

    /** The cosine above which two normals are the same. */
    private static final double PARALLEL = 1 - 1e-6;

    private final Function<Aabb, List<BodyCollider>> scenery;

    /** The function finds the scenery in some bounds that the moving body collides with. */
    public SeamSmoothing(Function<Aabb, List<BodyCollider>> scenery) {
        this.scenery = scenery;
    }

    /** Corrects the contact points of a moving piece with a piece of scenery. They must all have one normal. */
    List<ContactPoint> smoothed(
            ConvexShape piece, ConvexShape tile, List<ContactPoint> points, Vector3dc displacement) {
        if (points.isEmpty()) {
            return points;
        }
        Vector3dc up = sharedFace(piece, tile, points);
        if (up == null) {
            return slidesLevelWithFace(piece, tile, points.get(0).normal(), displacement) ? List.of() : points;
        }
        double level = heightAlong(tile, up);
        List<ContactPoint> moved = new ArrayList<>();
        for (ContactPoint point : points) {
            Vector3d onPiece =
                    new Vector3d(point.normal()).sub(up).mul(piece.radius).add(point.onFirst());
            double gap = onPiece.dot(up) - level;
            // A point below the face that has not reached this tile is dropped: another tile must lift or stop it.
            if (point.gap() <= 0 || gap >= -tolerance(onPiece)) {
                moved.add(new ContactPoint(onPiece, new Vector3d(onPiece).fma(-gap, up), up, gap));
            }
        }
        return moved;
    }

    /** Whether a piece slides along a face, level with it. That needs no neighbour, so it also crosses narrow gaps. */
    private static boolean slidesLevelWithFace(
            ConvexShape piece, ConvexShape tile, Vector3dc normal, Vector3dc displacement) {
        for (Vector3dc up : tile.normals) {
            if (piece.radius == 0
                    && Math.abs(displacement.dot(up)) < -0.1 * displacement.dot(normal)
                    && Math.abs(heightAlong(tile, up) - piece.support(up, -1).dot(up)) <= tolerance(piece.centre)) {
                return true;
            }
        }
        return false;
    }

    /** The normal of the tile's face that really supports the piece, or null if the points are not on a seam. */
    private @Nullable Vector3dc sharedFace(ConvexShape piece, ConvexShape tile, List<ContactPoint> points) {
        Vector3dc best = null;
        double bestCosine = -0.5;
        for (Vector3dc up : tile.normals) {
            double cosine = up.dot(points.get(0).normal());
            if (cosine > bestCosine
                    && cosine < PARALLEL
                    && piece.centre.dot(up) > heightAlong(tile, up)
                    && isFaceContinued(piece, tile, points, up)) {
                bestCosine = cosine;
                best = up;
            }
        }
        return best;
    }

    /** Whether other scenery continues a face towards the piece, at every point that is on the tile's edge. */
    private boolean isFaceContinued(ConvexShape piece, ConvexShape tile, List<ContactPoint> points, Vector3dc up) {
        boolean found = false;
        for (ContactPoint point : points) {
            Vector3dc edge = point.onSecond();
            double tolerance = tolerance(edge);
            // Leaning towards the piece keeps the probe off the walls of a real inner corner.
            Vector3d outward = directionInPlane(up, new Vector3d(point.normal()))
                    .fma(0.7, directionInPlane(up, new Vector3d(piece.centre).sub(edge)));
            Vector3d probe = outward.normalize(10 * tolerance).add(edge);
            ConvexShape spot = ConvexShape.sphere(probe.fma(heightAlong(tile, up) - probe.dot(up), up), tolerance);
            if (probe.isFinite() && !spot.overlaps(tile)) {
                if (!hasOpenFaceAt(spot, up)) {
                    return false;
                }
                found = true;
            }
        }
        return found;
    }

    /**
     * Whether scenery has an uncovered face at a spot. The sides of a floor's tiles are flush with each other too, but
     * the next row covers them.
     */
    private boolean hasOpenFaceAt(ConvexShape spot, Vector3dc up) {
        ConvexShape above = ConvexShape.sphere(new Vector3d(spot.centre).fma(3 * spot.radius, up), spot.radius);
        Aabb both = spot.bounds.union(above.bounds);
        boolean found = false;
        for (BodyCollider collider : scenery.apply(both)) {
            for (ConvexShape other : collider.piecesIn(both)) {
                if (above.overlaps(other)) {
                    return false;
                }
                found = found || (hasFace(other, up) && spot.overlaps(other));
            }
        }
        return found;
    }

    private static boolean hasFace(ConvexShape piece, Vector3dc up) {
        return piece.normals.length > 0 && piece.normals[ConvexShape.furthest(piece.normals, up, 1)].dot(up) > PARALLEL;
    }

    /** Projects a vector onto a plane and normalizes it, in place. */
    private static Vector3d directionInPlane(Vector3dc planeNormal, Vector3d vector) {
        return vector.fma(-vector.dot(planeNormal), planeNormal).normalize();
    }

    private static double heightAlong(ConvexShape piece, Vector3dc up) {
        return piece.support(up, 1).dot(up);
    }

    private static double tolerance(Vector3dc place) {
        return FLUSH + ROUNDING * place.length();
    }
}
