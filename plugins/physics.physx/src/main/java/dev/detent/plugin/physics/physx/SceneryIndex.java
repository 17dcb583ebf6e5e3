package dev.detent.plugin.physics.physx;

import dev.detent.physics.HandleTable;
import dev.detent.physics.MeshShape;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import physx.common.PxTransform;
import physx.common.PxVec3;
import physx.geometry.PxGeometry;
import physx.geometry.PxSphereGeometry;
import physx.physics.PxHitFlagEnum;
import physx.physics.PxHitFlags;
import physx.physics.PxOverlapHit;
import physx.physics.PxOverlapResult;
import physx.physics.PxQueryFilterData;
import physx.physics.PxQueryFlagEnum;
import physx.physics.PxRaycastHit;
import physx.physics.PxScene;
import physx.physics.PxShapeExt;

/** Finds the solid scenery around a place, from PhysX's query trees. Scenery is in those from its start. */
final class SceneryIndex implements AutoCloseable {
    /** A piece with more neighbours than this asks the trees about each point. */
    private static final int CROWD = 64;

    private final HandleTable<PhysxBody> bodies;
    private final Kitchen kitchen;
    private final Scratch scratch = new Scratch();
    private final PxQueryFilterData filter = new PxQueryFilterData();
    private final PxSphereGeometry ball = new PxSphereGeometry((float) SurfaceProbe.REACH);
    private final PxRaycastHit hit = new PxRaycastHit();
    private final PxHitFlags hitFlags = new PxHitFlags((short) PxHitFlagEnum.eNORMAL.value);
    private final Set<PhysxBody> travelling = new LinkedHashSet<>();
    private final Quaternionf upright = new Quaternionf();
    private final Vector3d place = new Vector3d();
    private final Vector3f rounded = new Vector3f();

    /** Counts changes to scenery, each of which outdates every list of neighbours. */
    private long version;

    private long versionOfTrees;

    SceneryIndex(HandleTable<PhysxBody> bodies, Kitchen kitchen) {
        this.bodies = bodies;
        this.kitchen = kitchen;
        filter.getFlags().raise(PxQueryFlagEnum.eNO_BLOCK);
        Filters.selectScenery(filter.getData());
    }

    /** Notes that a body was added, moved or reshaped. */
    void changed(PhysxBody body) {
        for (BodyPart part : body.parts) {
            if (part.canHaveSeams()) {
                part.notePose();
                part.piece = null;
                version++;
            }
        }
    }

    /** Call it while the body's native objects are still there. */
    void removed(PhysxBody body) {
        changed(body);
        travelling.remove(body);
    }

    /** Notes a kinematic body that the next step will move. */
    void willTravel(PhysxBody body) {
        travelling.add(body);
    }

    /** Brings the trees up to date, so that no query has to change them while the step runs. */
    void beforeStep(PxScene scene) {
        if (versionOfTrees != version) {
            versionOfTrees = version;
            scene.flushQueryUpdates();
        }
    }

    void afterStep() {
        if (!travelling.isEmpty()) {
            travelling.forEach(this::changed);
            travelling.clear();
        }
    }

    SceneryPiece pieceOf(BodyPart part) {
        if (part.piece == null) {
            part.piece = part.form instanceof MeshShape ? new MeshPiece(part, this) : new ConvexPiece(part);
        }
        return part.piece;
    }

    /** The pieces that may come near a point of a piece, in any order. A mesh is its own neighbour. */
    List<SceneryPiece> near(SceneryPiece piece, Vector3dc point) {
        if (piece instanceof ConvexPiece convex && neighbours(convex).size() <= CROWD) {
            return convex.neighbours;
        }
        return around(piece, ball, scratch.pose(rounded.set(point), upright));
    }

    /** Whether other scenery covers the centre of a face. */
    boolean isCovered(ConvexPiece piece, int face) {
        neighbours(piece);
        return piece.covered[face];
    }

    /** Whether a neighbour may continue any face that a point is in front of. */
    boolean isContinuedUnder(ConvexPiece piece, Vector3dc point) {
        neighbours(piece);
        for (int face = 0; face < piece.faces(); face++) {
            if (piece.continued[face] && piece.height(face, point) > 0) {
                return true;
            }
        }
        return false;
    }

    /** The parts of scenery that a geometry overlaps. */
    List<BodyPart> overlapping(PxScene scene, PxGeometry geometry, PxTransform pose) {
        PxOverlapResult result = new PxOverlapResult();
        scene.overlap(geometry, pose, result, filter);
        List<BodyPart> parts = new ArrayList<>();
        for (int i = result.getNbTouches() - 1; i >= 0; i--) {
            PxOverlapHit touch = result.getTouch(i);
            parts.add(BodyPart.of(bodies.atIndex(PhysxBody.indexOf(touch.getActor())), touch.getShape()));
        }
        result.destroy();
        return parts;
    }

    /** How far a ray goes down to a mesh from a height above a point, or NaN if it misses. */
    double castDown(BodyPart mesh, Vector3dc point, Vector3dc up, double height, double length, Vector3d normal) {
        PxVec3 origin = scratch.linear(rounded.set(point.fma(height, up, place)));
        PxVec3 down = scratch.angular(rounded.set(up).negate());
        if (PxShapeExt.raycast(mesh.shape, mesh.body.actor, origin, down, (float) length, hitFlags, 1, hit) == 0) {
            return Double.NaN;
        }
        Scratch.read(hit.getNormal(), normal);
        return hit.getDistance();
    }

    @Override
    public void close() {
        hitFlags.destroy();
        hit.destroy();
        ball.destroy();
        filter.destroy();
        scratch.close();
    }

    List<SceneryPiece> neighbours(ConvexPiece piece) {
        if (piece.neighboursVersion != version) {
            piece.neighboursVersion = version;
            piece.neighbours = aroundBounds(piece);
            for (int face = 0; face < piece.faces(); face++) {
                piece.centre(face).fma(SurfaceProbe.PAST, piece.normal(face), place);
                piece.covered[face] = false;
                piece.continued[face] = false;
                for (SceneryPiece other : piece.neighbours) {
                    piece.covered[face] |= other.contains(place);
                    piece.continued[face] = piece.continued[face] || piece.mayBeContinued(face, other);
                }
            }
        }
        return piece.neighbours;
    }

    private List<SceneryPiece> aroundBounds(ConvexPiece piece) {
        PxGeometry grown = kitchen.grown(piece.part().form, (float) SurfaceProbe.REACH);
        List<SceneryPiece> found = around(piece, grown, kitchen.poseOfGrown(piece.part(), (float) SurfaceProbe.REACH));
        grown.destroy();
        return found;
    }

    private List<SceneryPiece> around(SceneryPiece piece, PxGeometry geometry, PxTransform pose) {
        List<SceneryPiece> pieces = new ArrayList<>();
        for (BodyPart part : overlapping(piece.part().body.actor.getScene(), geometry, pose)) {
            if (part.canHaveSeams() && (part != piece.part() || piece instanceof MeshPiece)) {
                pieces.add(pieceOf(part));
            }
        }
        return pieces;
    }
}
