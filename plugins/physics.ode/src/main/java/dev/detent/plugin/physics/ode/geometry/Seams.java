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
public final class Seams {
    /** In metres. Faces whose heights differ by less are level with each other. */
    private static final double FLUSH = 5e-4;

    /** The error in a position given as a float, for each metre from the origin. */
    private static final double ROUNDING = 2.4e-7;

    /** The cosine above which two normals are the same. */
    private static final double PARALLEL = 1 - 1e-6;

    private final Function<Bounds, List<Collider>> scenery;

    /** The function finds the scenery in some bounds that the moving body collides with. */
    public Seams(Function<Bounds, List<Collider>> scenery) {
        this.scenery = scenery;
    }

    /** The points between a moving piece and a piece of scenery, all with one normal, as they are without seams. */
    List<ContactPoint> smoothed(Convex piece, Convex tile, List<ContactPoint> points, Vector3dc way) {
        Vector3dc up = points.isEmpty() ? null : sharedFace(piece, tile, points, way);
        if (up == null) {
            return points;
        }
        double level = level(tile, up);
        List<ContactPoint> moved = new ArrayList<>();
        for (ContactPoint point : points) {
            Vector3d onPiece = new Vector3d(point.normal()).sub(up).mul(piece.radius).add(point.onFirst());
            double gap = onPiece.dot(up) - level;
            // A point that is below the face and has yet to reach the tile is for another tile to lift, or to stop.
            if (point.gap() <= 0 || gap >= -tolerance(onPiece)) {
                moved.add(new ContactPoint(onPiece, new Vector3d(onPiece).fma(-gap, up), up, gap));
            }
        }
        return moved;
    }

    /** The normal of the tile's face on which the piece really bears, or null if the points are right as they are. */
    @Nullable
    Vector3dc sharedFace(Convex piece, Convex tile, List<ContactPoint> points, Vector3dc way) {
        Vector3dc normal = points.get(0).normal();
        Vector3dc best = null;
        double leastDepth = Double.POSITIVE_INFINITY;
        for (Vector3dc up : tile.normals) {
            double cosine = up.dot(normal);
            if (cosine > PARALLEL || cosine < -0.5) {
                continue;
            }
            double level = level(tile, up);
            if (piece.centre.dot(up) <= level) {
                continue;
            }
            double depth = level - piece.support(up, -1).dot(up) + piece.radius;
            // One that only skims the face needs no neighbour, so it also crosses a narrow gap between two tiles.
            boolean skims = piece.radius == 0
                    && Math.abs(depth) <= tolerance(piece.centre)
                    && Math.abs(way.dot(up)) < -0.1 * way.dot(normal);
            if (depth < leastDepth && (skims || goesOn(piece, tile, points, up, level))) {
                leastDepth = depth;
                best = up;
            }
        }
        return best;
    }

    /** Whether other scenery carries a face on beyond the tile's edge, at each point and on the piece's side. */
    private boolean goesOn(Convex piece, Convex tile, List<ContactPoint> points, Vector3dc up, double level) {
        for (ContactPoint point : points) {
            Vector3dc edge = point.onSecond();
            double tolerance = tolerance(edge);
            // Leaning towards the piece keeps the probe off the walls of a real inner corner.
            Vector3d outward = along(up, new Vector3d(point.normal()))
                    .add(along(up, new Vector3d(piece.centre).sub(edge)).mul(0.7));
            Vector3d probe = outward.normalize(10 * tolerance).add(edge);
            probe.fma(level - probe.dot(up), up);
            if (!probe.isFinite() || !hasFaceAt(Convex.ball(probe, tolerance), up, tile)) {
                return false;
            }
        }
        return true;
    }

    private boolean hasFaceAt(Convex spot, Vector3dc up, Convex tile) {
        if (touches(spot, tile)) {
            return false;
        }
        for (Collider collider : scenery.apply(spot.bounds)) {
            for (Convex other : collider.piecesIn(spot.bounds)) {
                if (other.normals.length > 0) {
                    Vector3dc face = other.normals[Convex.furthest(other.normals, up, 1)];
                    if (face.dot(up) > PARALLEL
                            && Math.abs(level(other, face) - spot.centre.dot(face)) <= spot.radius
                            && touches(spot, other)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static boolean touches(Convex spot, Convex piece) {
        Separation apart = Gjk.apart(spot, new Vector3d(), piece);
        return apart == null || apart.distance() <= 0;
    }

    /** Turns a vector into the direction that it has within a plane. */
    private static Vector3d along(Vector3dc planeNormal, Vector3d vector) {
        return vector.fma(-vector.dot(planeNormal), planeNormal).normalize();
    }

    private static double level(Convex piece, Vector3dc up) {
        return piece.support(up, 1).dot(up);
    }

    private static double tolerance(Vector3dc place) {
        return FLUSH + ROUNDING * place.length();
    }
}
