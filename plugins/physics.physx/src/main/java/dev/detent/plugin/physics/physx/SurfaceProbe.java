package dev.detent.plugin.physics.physx;

import org.joml.Intersectiond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a contact is with an inner edge of scenery.
 *
 * <p>For each face that the body is in front of and that the contact leans away from, it looks just past the face's
 * edge. If other scenery continues the face there, the edge is hidden. Nothing continues the top of a real step or
 * wall.
 */
final class SurfaceProbe {
    /** Surfaces that differ by less are flush. In metres, as are the other lengths. */
    static final double FLUSH = 0.002;

    /** How far a contact is taken into its piece, so that it is not in doubt which neighbour lies beside it. */
    static final double INSET = 0.003;

    /** How far past an edge to look. Narrower gaps are bridged. */
    static final double PAST = 0.006;

    /** A little more than the distance at which PhysX makes contacts. */
    static final double REACH = 0.05;

    /** How far PhysX lets a contact that it keeps from step to step drift from its corner or edge. */
    private static final double DRIFT = 0.015;

    /** The cosine above which two faces lie in one plane. */
    static final double LEVEL = 0.9999;

    /** The deepest that a fast body is taken to sink into scenery in a step. */
    static final double DEEPEST = 1;

    /** A contact that leans less than this, in radians, stands on the face. */
    private static final double UPRIGHT = 5e-4;

    /** The cosine of the sharpest downward bend that still continues a face. */
    static final double BEND = 0.5;

    private final SceneryIndex index;
    private final Joints joints;
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f offset = new Vector3f();
    private final Vector3d[] triangle = {new Vector3d(), new Vector3d(), new Vector3d()};
    private final Vector3d triangleNormal = new Vector3d();
    private final Vector3d sideways = new Vector3d();
    private final Vector3d beyond = new Vector3d();
    private final Vector3d edge = new Vector3d();
    private final Vector3d found = new Vector3d();
    private final Vector3d foundNormal = new Vector3d();
    private final Vector3d spare = new Vector3d();

    /** The origin and the centre of the body's part. */
    private final Vector3d origin = new Vector3d();

    private final Vector3d centre = new Vector3d();

    /** The contact's normal, which points out of the scenery. */
    private final Vector3d normal = new Vector3d();

    /** The contact's point, a little inside the scenery. */
    private final Vector3d inside = new Vector3d();

    /** The direction along a face in which the contact leans from it. */
    private final Vector3d outwards = new Vector3d();

    private @Nullable SceneryPiece piece;

    /** Whether {@link #centre} is inside scenery. Then any face may be the way out. */
    private boolean sunk;

    private boolean swept;

    /** What the small lengths are multiplied by, where floats are coarser than they are, far from the origin. */
    private double coarseness;

    SurfaceProbe(SceneryIndex index, Joints joints) {
        this.index = index;
        this.joints = joints;
    }

    /** Takes a pair in hand, and tells whether any of its contacts can be hidden. */
    boolean begin(ModifiablePair pair, int side, BodyPart mover, BodyPart scenery, boolean swept) {
        centre.set(pair.position(side, origin));
        if (mover.centre != null) {
            centre.add(mover.centre.rotate(pair.rotation(side, rotation), offset));
        }
        piece = index.pieceOf(scenery);
        sunk = false;
        this.swept = swept;
        // A swept body is already where the step would take it, which may be over the piece or beyond it.
        if (!swept && piece instanceof ConvexPiece convex && !isNearAnEdge(convex, mover)) {
            return false;
        }
        pair.rotation(side, rotation);
        coarseness = Math.max(1, 2 * Math.ulp((float) centre.get(centre.maxComponent())) / FLUSH);
        return true;
    }

    /** Reads a contact of the pair in hand, and offers it every surface that hides it. */
    void examine(ModifiablePair pair, int number, BodyPart mover, Vector3dc outOfScenery, SeamContact contact) {
        normal.set(outOfScenery);
        contact.read(pair, number, normal);
        if (piece instanceof ConvexPiece convex) {
            examine(convex, mover, contact);
        } else if (piece instanceof MeshPiece mesh) {
            examine(mesh, pair.triangle(number), mover, contact);
        }
    }

    /**
     * Whether a contact that stands on a face is at none of the body's corners, and only at edges where the face goes
     * on level. A body's corners bear it on a flat floor, and real edges do.
     */
    boolean isRedundant(SeamContact contact, Vector3dc up, BodyPart mover) {
        rotation.transformInverse(offset.set(contact.onBody.sub(origin, spare)));
        if (mover.isAtCorner(offset, (float) (DRIFT * coarseness))) {
            return false;
        }
        return piece instanceof ConvexPiece convex
                ? isOnSeam(convex, contact, up, mover)
                : piece instanceof MeshPiece mesh && isOnSeam(mesh, contact, up, mover);
    }

    /** PhysX already thins out the contacts within one mesh, so only its border counts. */
    private boolean isOnSeam(MeshPiece mesh, SeamContact contact, Vector3dc up, BodyPart mover) {
        if (index.near(mesh, contact.onScenery).size() < 2) {
            return false;
        }
        boolean atBorder = false;
        up.cross(Math.abs(up.x()) < BEND ? spare.set(1, 0, 0) : spare.set(0, 1, 0), outwards)
                .normalize();
        for (int quarter = 0; quarter < 4; quarter++) {
            contact.onScenery.fma(DRIFT * coarseness, outwards.cross(up), beyond);
            if (Double.isNaN(mesh.surfaceAlong(beyond, up, PAST * coarseness, PAST * coarseness, foundNormal))) {
                if (!goesOnLevel(mesh, up, 0, mover.body)) {
                    return false;
                }
                atBorder = true;
            }
        }
        return atBorder;
    }

    private boolean isOnSeam(ConvexPiece convex, SeamContact contact, Vector3dc up, BodyPart mover) {
        convex.sink(inside.set(contact.onScenery), INSET * coarseness);
        double depth = convex.wayOut(inside, up);
        boolean atEdge = false;
        for (int face = 0; face < convex.faces(); face++) {
            Vector3dc side = convex.normal(face);
            if (Math.abs(side.dot(up)) < LEVEL && convex.height(face, inside) > -DRIFT * coarseness) {
                side.fma(-side.dot(up), up, outwards).normalize();
                inside.fma(convex.wayOut(inside, outwards) + PAST * coarseness, outwards, beyond);
                if (!goesOnLevel(convex, up, depth, mover.body)) {
                    return false;
                }
                atEdge = true;
            }
        }
        return atEdge;
    }

    /** The neighbour that a body has sunk into pushes it out, unless it is so deep that none may see the way. */
    boolean isTooDeep(SeamContact contact) {
        return contact.gap < (sunk ? -DEEPEST : Math.min(contact.separation, 0) - 2 * FLUSH * coarseness);
    }

    private boolean isNearAnEdge(ConvexPiece convex, BodyPart mover) {
        double clearance = convex.clearance(centre);
        int front = convex.faceTowards(centre);
        sunk = convex.height(front, centre) <= 0
                || (clearance >= 0
                        && clearance < DEEPEST
                        && index.isCovered(convex, front)
                        && isInNeighbour(convex, mover.body, centre));
        return sunk || (clearance < mover.extent + REACH && index.isContinuedUnder(convex, centre));
    }

    private void examine(ConvexPiece convex, BodyPart mover, SeamContact contact) {
        chooseEnds(contact, convex.height(contact.onScenery), convex.height(contact.onBody));
        convex.sink(inside.set(contact.onScenery), INSET * coarseness);
        for (int face = 0; face < convex.faces(); face++) {
            Vector3dc up = convex.normal(face);
            if ((sunk || convex.height(face, centre) > 0) && leansFrom(up)) {
                double depth = -convex.height(face, inside);
                if (convex.wayOut(inside, outwards) < 2 * REACH) {
                    lookPastEdge(convex, up, depth, mover, contact);
                } else if (depth < (INSET + FLUSH) * coarseness) {
                    // It is in the middle of the face, and has its lean from a contact at the edge.
                    offer(convex, mover, contact, inside.fma(depth, up, found), up);
                }
            }
        }
    }

    private void examine(MeshPiece mesh, int number, BodyPart mover, SeamContact contact) {
        if (!mesh.has(number)) {
            return;
        }
        for (int i = 0; i < triangle.length; i++) {
            mesh.corner(number, i, triangle[i]);
        }
        triangle[1].sub(triangle[0], triangleNormal).cross(triangle[2].sub(triangle[0], spare));
        chooseEnds(contact, distanceToTriangle(contact.onScenery), distanceToTriangle(contact.onBody));
        if (leansFrom(triangleNormal.normalize())) {
            Intersectiond.findClosestPointOnTriangle(triangle[0], triangle[1], triangle[2], contact.onScenery, inside);
            lookPastEdge(mesh, triangleNormal, 0, mover, contact);
        }
    }

    private void chooseEnds(SeamContact contact, double firstOff, double secondOff) {
        contact.chooseEnds(Math.abs(firstOff), Math.abs(secondOff), FLUSH / 4 * coarseness, normal);
    }

    private double distanceToTriangle(Vector3dc point) {
        Intersectiond.findClosestPointOnTriangle(triangle[0], triangle[1], triangle[2], point, found);
        return found.distance(point);
    }

    /** Whether the contact leans away from a face's normal. If so, {@link #outwards} is set. */
    private boolean leansFrom(Vector3dc up) {
        double lean = normal.fma(-normal.dot(up), up, outwards).length();
        outwards.div(lean);
        return lean > UPRIGHT;
    }

    /** Looks for scenery that continues a face. {@link #inside} is at a depth under it, near its edge. */
    private void lookPastEdge(SceneryPiece own, Vector3dc up, double depth, BodyPart mover, SeamContact contact) {
        // A contact at the body's own corner is taken under the body, away from any wall that the corner touches.
        double towardsBody = Math.signum(centre.sub(inside, spare).dot(up.cross(outwards, sideways)));
        inside.fma(towardsBody * FLUSH * coarseness, sideways, edge);
        // Only now to the edge: beyond a slanting one, that sidestep could lead back into the piece.
        if (own instanceof ConvexPiece convex) {
            edge.fma(convex.wayOut(edge, outwards), outwards);
        }
        edge.fma(PAST * coarseness, outwards, beyond);
        edge.fma(depth, up);
        for (SceneryPiece other : index.near(own, beyond)) {
            double rise = other.surfaceAlong(beyond, up, 2 * PAST * coarseness, depth + REACH, foundNormal) - depth;
            if (Double.isNaN(rise) || !holds(other, mover.body)) {
                continue;
            }
            beyond.fma(depth + rise, up, found);
            if (rise >= 0) {
                offer(own, mover, contact, edge, up);
            } else if (foundNormal.dot(up) > BEND
                    && foundNormal.dot(outwards) < normal.dot(outwards)
                    && foundNormal.dot(edge) - foundNormal.dot(found) < FLUSH * coarseness) {
                // It is lower or falls away, but starts at the edge and leans less than the contact.
                offer(own, mover, contact, found, foundNormal);
            }
        }
    }

    /** Whether a neighbour has a face like the piece's, at a height above {@link #beyond}. */
    private boolean goesOnLevel(SceneryPiece own, Vector3dc up, double height, PhysxBody body) {
        for (SceneryPiece other : index.near(own, beyond)) {
            double rise = other.surfaceAlong(beyond, up, PAST * coarseness, height + REACH, foundNormal) - height;
            if (Math.abs(rise) < FLUSH * coarseness && foundNormal.dot(up) > LEVEL && holds(other, body)) {
                return true;
            }
        }
        return false;
    }

    private void offer(SceneryPiece own, BodyPart mover, SeamContact contact, Vector3dc point, Vector3dc up) {
        boolean buried = isInNeighbour(own, mover.body, found.fma(PAST * coarseness, up, spare));
        contact.offer(up, buried ? Double.NEGATIVE_INFINITY : gap(mover, contact, point, up));
    }

    /** How far the body's end of a contact is in front of a plane, which is never less than the whole body is. */
    private double gap(BodyPart mover, SeamContact contact, Vector3dc point, Vector3dc up) {
        double gap = up.dot(contact.onBody) - up.dot(point) - mover.radius() * (1 - up.dot(normal));
        if (gap >= 0 || swept) {
            return gap;
        }
        // At a corner of scenery PhysX can add a deep contact whose end is not on the body at all.
        rotation.transformInverse(offset.set(up).negate());
        return Math.max(gap, up.dot(origin) - up.dot(point) - mover.reachAlong(offset));
    }

    private boolean isInNeighbour(SceneryPiece own, PhysxBody body, Vector3dc point) {
        for (SceneryPiece other : index.near(own, point)) {
            if (other.contains(point) && holds(other, body)) {
                return true;
            }
        }
        return false;
    }

    /** Scenery that a body passes through covers nothing for it. */
    private boolean holds(SceneryPiece other, PhysxBody body) {
        PhysxBody scenery = other.part().body;
        return body.spec.meets(scenery.spec) && !joints.separates(body, scenery);
    }
}
