package dev.detent.plugin.physics.physx.seam;

import dev.detent.plugin.physics.physx.body.ColliderPart;
import dev.detent.plugin.physics.physx.body.PhysxBody;
import dev.detent.plugin.physics.physx.body.PhysxJoints;
import dev.detent.plugin.physics.physx.body.SceneryPiece;
import org.joml.Intersectiond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a contact is with an internal edge of scenery: one that neighbouring scenery hides.
 *
 * <p>It takes each face that the body is in front of and whose normal differs from the contact's, and looks just past
 * that face's edge. If other scenery continues the face there, the edge is hidden. Nothing continues the top of a real
 * step or wall.
 */
final class InternalEdgeDetector {
    /** Surfaces that differ by less are flush. In metres, as are the other lengths. */
    static final double FLUSH_TOLERANCE = 0.002;

    /** How far a contact's point is moved into its piece, so that it is clear which neighbour lies beside it. */
    static final double INSET = 0.003;

    /** How far past an edge to look. Narrower gaps are bridged. */
    static final double LOOK_PAST_EDGE = 0.006;

    /** A little more than the distance at which PhysX makes contacts. */
    static final double CONTACT_RANGE = 0.05;

    /** How far PhysX lets a contact that it keeps from step to step drift from its corner or edge. */
    private static final double DRIFT = 0.015;

    /** The cosine above which two faces lie in one plane. */
    static final double COPLANAR = 0.9999;

    /** The deepest that a fast body is taken to sink into scenery in a step. */
    static final double MAX_DEPTH = 1;

    /** In radians. A contact whose normal is this near to a face's is a plain contact with that face. */
    private static final double MIN_LEAN = 5e-4;

    /** The cosine of the sharpest downward bend that still continues a face. */
    static final double MAX_BEND = 0.5;

    private final SceneryLookup lookup;
    private final PhysxJoints joints;
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f offset = new Vector3f();
    private final Vector3d[] triangle = {new Vector3d(), new Vector3d(), new Vector3d()};
    private final Vector3d triangleNormal = new Vector3d();
    private final Vector3d sideways = new Vector3d();
    private final Vector3d beyond = new Vector3d();
    private final Vector3d edge = new Vector3d();
    private final Vector3d found = new Vector3d();
    private final Vector3d foundNormal = new Vector3d();
    private final Vector3d temp = new Vector3d();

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

    /** The factor for the small lengths above. It exceeds 1 far from the origin, where floats are coarser than they. */
    private double toleranceScale;

    InternalEdgeDetector(SceneryLookup lookup, PhysxJoints joints) {
        this.lookup = lookup;
        this.joints = joints;
    }

    /** Starts on a pair of shapes, and tells whether any of its contacts can be hidden. */
    boolean begin(ContactModifyPair pair, int side, ColliderPart mover, ColliderPart scenery, boolean swept) {
        centre.set(pair.position(side, origin));
        if (mover.centre != null) {
            centre.add(mover.centre.rotate(pair.rotation(side, rotation), offset));
        }
        piece = lookup.pieceOf(scenery);
        sunk = false;
        this.swept = swept;
        // A swept body is already where the step would take it, which may be over the piece or beyond it.
        if (!swept && piece instanceof ConvexSceneryPiece convex && !isNearAnEdge(convex, mover)) {
            return false;
        }
        pair.rotation(side, rotation);
        toleranceScale = Math.max(1, 2 * Math.ulp((float) centre.get(centre.maxComponent())) / FLUSH_TOLERANCE);
        return true;
    }

    /** Reads a contact of the current pair, and offers it every surface that hides it. */
    void examine(ContactModifyPair pair, int number, ColliderPart mover, Vector3dc outOfScenery, SeamContact contact) {
        normal.set(outOfScenery);
        contact.read(pair, number, normal);
        if (piece instanceof ConvexSceneryPiece convex) {
            examine(convex, mover, contact);
        } else if (piece instanceof MeshSceneryPiece mesh) {
            examine(mesh, pair.triangle(number), mover, contact);
        }
    }

    /**
     * Whether a contact on a face is redundant: it is at none of the body's corners, and only at edges where a
     * neighbour continues the face. On a flat floor, a body needs only contacts at its corners and at real edges.
     */
    boolean isRedundant(SeamContact contact, Vector3dc up, ColliderPart mover) {
        rotation.transformInverse(offset.set(contact.onBody.sub(origin, temp)));
        if (mover.isAtCorner(offset, (float) (DRIFT * toleranceScale))) {
            return false;
        }
        return piece instanceof ConvexSceneryPiece convex
                ? isOnSeam(convex, contact, up, mover)
                : piece instanceof MeshSceneryPiece mesh && isOnSeam(mesh, contact, up, mover);
    }

    /** PhysX already thins out the contacts within one mesh, so only its border counts. */
    private boolean isOnSeam(MeshSceneryPiece mesh, SeamContact contact, Vector3dc up, ColliderPart mover) {
        if (lookup.near(mesh, contact.onScenery).size() < 2) {
            return false;
        }
        boolean atBorder = false;
        up.cross(Math.abs(up.x()) < MAX_BEND ? temp.set(1, 0, 0) : temp.set(0, 1, 0), outwards)
                .normalize();
        for (int quarter = 0; quarter < 4; quarter++) {
            contact.onScenery.fma(DRIFT * toleranceScale, outwards.cross(up), beyond);
            if (Double.isNaN(mesh.surfaceAlong(
                    beyond, up, LOOK_PAST_EDGE * toleranceScale, LOOK_PAST_EDGE * toleranceScale, foundNormal))) {
                if (!isContinuedLevel(mesh, up, 0, mover.body)) {
                    return false;
                }
                atBorder = true;
            }
        }
        return atBorder;
    }

    private boolean isOnSeam(ConvexSceneryPiece convex, SeamContact contact, Vector3dc up, ColliderPart mover) {
        convex.moveInside(inside.set(contact.onScenery), INSET * toleranceScale);
        double depth = convex.exitDistance(inside, up);
        boolean atEdge = false;
        for (int face = 0; face < convex.faces(); face++) {
            Vector3dc side = convex.normal(face);
            if (Math.abs(side.dot(up)) < COPLANAR && convex.height(face, inside) > -DRIFT * toleranceScale) {
                side.fma(-side.dot(up), up, outwards).normalize();
                inside.fma(convex.exitDistance(inside, outwards) + LOOK_PAST_EDGE * toleranceScale, outwards, beyond);
                if (!isContinuedLevel(convex, up, depth, mover.body)) {
                    return false;
                }
                atEdge = true;
            }
        }
        return atEdge;
    }

    /**
     * Whether to drop a contact as too deep. The neighbour that the body has sunk into will push it out. If its centre
     * is inside scenery, no neighbour may do so, and far deeper contacts are kept.
     */
    boolean isTooDeep(SeamContact contact) {
        return contact.gap
                < (sunk ? -MAX_DEPTH : Math.min(contact.separation, 0) - 2 * FLUSH_TOLERANCE * toleranceScale);
    }

    private boolean isNearAnEdge(ConvexSceneryPiece convex, ColliderPart mover) {
        double clearance = convex.edgeClearance(centre);
        int front = convex.faceTowards(centre);
        sunk = convex.height(front, centre) <= 0
                || (clearance >= 0
                        && clearance < MAX_DEPTH
                        && lookup.isCovered(convex, front)
                        && isInNeighbour(convex, mover.body, centre));
        return sunk || (clearance < mover.boundingRadius + CONTACT_RANGE && lookup.isContinuedUnder(convex, centre));
    }

    private void examine(ConvexSceneryPiece convex, ColliderPart mover, SeamContact contact) {
        chooseEnds(contact, convex.height(contact.onScenery), convex.height(contact.onBody));
        convex.moveInside(inside.set(contact.onScenery), INSET * toleranceScale);
        for (int face = 0; face < convex.faces(); face++) {
            Vector3dc up = convex.normal(face);
            if ((sunk || convex.height(face, centre) > 0) && leansFrom(up)) {
                double depth = -convex.height(face, inside);
                if (convex.exitDistance(inside, outwards) < 2 * CONTACT_RANGE) {
                    lookPastEdge(convex, up, depth, mover, contact);
                } else if (depth < (INSET + FLUSH_TOLERANCE) * toleranceScale) {
                    // The point is in the middle of the face, and only shares its normal with a contact at the edge.
                    offer(convex, mover, contact, inside.fma(depth, up, found), up);
                }
            }
        }
    }

    private void examine(MeshSceneryPiece mesh, int number, ColliderPart mover, SeamContact contact) {
        if (!mesh.has(number)) {
            return;
        }
        for (int i = 0; i < triangle.length; i++) {
            mesh.corner(number, i, triangle[i]);
        }
        triangle[1].sub(triangle[0], triangleNormal).cross(triangle[2].sub(triangle[0], temp));
        chooseEnds(contact, distanceToTriangle(contact.onScenery), distanceToTriangle(contact.onBody));
        if (leansFrom(triangleNormal.normalize())) {
            Intersectiond.findClosestPointOnTriangle(triangle[0], triangle[1], triangle[2], contact.onScenery, inside);
            lookPastEdge(mesh, triangleNormal, 0, mover, contact);
        }
    }

    private void chooseEnds(SeamContact contact, double firstOff, double secondOff) {
        contact.chooseEnds(Math.abs(firstOff), Math.abs(secondOff), FLUSH_TOLERANCE / 4 * toleranceScale, normal);
    }

    private double distanceToTriangle(Vector3dc point) {
        Intersectiond.findClosestPointOnTriangle(triangle[0], triangle[1], triangle[2], point, found);
        return found.distance(point);
    }

    /** Whether the contact leans away from a face's normal. If so, {@link #outwards} is set. */
    private boolean leansFrom(Vector3dc up) {
        double lean = normal.fma(-normal.dot(up), up, outwards).length();
        outwards.div(lean);
        return lean > MIN_LEAN;
    }

    /** Looks for scenery that continues a face. {@link #inside} is at a depth under it, near its edge. */
    private void lookPastEdge(SceneryPiece own, Vector3dc up, double depth, ColliderPart mover, SeamContact contact) {
        // A point at the body's own corner is moved under the body, away from any wall that the corner touches.
        double towardsBody = Math.signum(centre.sub(inside, temp).dot(up.cross(outwards, sideways)));
        inside.fma(towardsBody * FLUSH_TOLERANCE * toleranceScale, sideways, edge);
        // Move to the edge only now: beyond a slanting edge, the sidestep above could lead back into the piece.
        if (own instanceof ConvexSceneryPiece convex) {
            edge.fma(convex.exitDistance(edge, outwards), outwards);
        }
        edge.fma(LOOK_PAST_EDGE * toleranceScale, outwards, beyond);
        edge.fma(depth, up);
        for (SceneryPiece other : lookup.near(own, beyond)) {
            double rise = other.surfaceAlong(
                            beyond, up, 2 * LOOK_PAST_EDGE * toleranceScale, depth + CONTACT_RANGE, foundNormal)
                    - depth;
            if (Double.isNaN(rise) || !collidesWith(other, mover.body)) {
                continue;
            }
            beyond.fma(depth + rise, up, found);
            if (rise >= 0) {
                offer(own, mover, contact, edge, up);
            } else if (foundNormal.dot(up) > MAX_BEND
                    && foundNormal.dot(outwards) < normal.dot(outwards)
                    && foundNormal.dot(edge) - foundNormal.dot(found) < FLUSH_TOLERANCE * toleranceScale) {
                // The neighbour is lower or slopes down, but starts at the edge and leans less than the contact.
                offer(own, mover, contact, found, foundNormal);
            }
        }
    }

    /** Whether a neighbour has a face like the piece's, at a height above {@link #beyond}. */
    private boolean isContinuedLevel(SceneryPiece own, Vector3dc up, double height, PhysxBody body) {
        for (SceneryPiece other : lookup.near(own, beyond)) {
            double rise =
                    other.surfaceAlong(beyond, up, LOOK_PAST_EDGE * toleranceScale, height + CONTACT_RANGE, foundNormal)
                            - height;
            if (Math.abs(rise) < FLUSH_TOLERANCE * toleranceScale
                    && foundNormal.dot(up) > COPLANAR
                    && collidesWith(other, body)) {
                return true;
            }
        }
        return false;
    }

    private void offer(SceneryPiece own, ColliderPart mover, SeamContact contact, Vector3dc point, Vector3dc up) {
        boolean buried = isInNeighbour(own, mover.body, found.fma(LOOK_PAST_EDGE * toleranceScale, up, temp));
        contact.offer(up, buried ? Double.NEGATIVE_INFINITY : gap(mover, contact, point, up));
    }

    /** How far the body's end of a contact is in front of a plane, which is never less than the whole body is. */
    private double gap(ColliderPart mover, SeamContact contact, Vector3dc point, Vector3dc up) {
        double gap = up.dot(contact.onBody) - up.dot(point) - mover.radius() * (1 - up.dot(normal));
        if (gap >= 0 || swept) {
            return gap;
        }
        // At a corner of scenery PhysX can add a deep contact whose end is not on the body at all.
        rotation.transformInverse(offset.set(up).negate());
        return Math.max(gap, up.dot(origin) - up.dot(point) - mover.extentAlong(offset));
    }

    private boolean isInNeighbour(SceneryPiece own, PhysxBody body, Vector3dc point) {
        for (SceneryPiece other : lookup.near(own, point)) {
            if (other.contains(point) && collidesWith(other, body)) {
                return true;
            }
        }
        return false;
    }

    /** Scenery that a body passes through covers nothing for it. */
    private boolean collidesWith(SceneryPiece other, PhysxBody body) {
        PhysxBody scenery = other.part().body;
        return body.spec.meets(scenery.spec) && !joints.preventsCollision(body, scenery);
    }
}
