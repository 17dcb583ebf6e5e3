package dev.detent.plugin.physics.physx.seam;

import dev.detent.physics.HandleTable;
import dev.detent.physics.MeshShape;
import dev.detent.plugin.physics.physx.body.ColliderPart;
import dev.detent.plugin.physics.physx.body.CollisionFilters;
import dev.detent.plugin.physics.physx.body.MeshCooking;
import dev.detent.plugin.physics.physx.body.NativeArguments;
import dev.detent.plugin.physics.physx.body.NativeMemory;
import dev.detent.plugin.physics.physx.body.PhysxBody;
import dev.detent.plugin.physics.physx.body.SceneryPiece;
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

/** Finds the scenery near a point or near a piece of scenery, from PhysX's query trees, and caches the neighbours. */
public final class SceneryLookup implements AutoCloseable {
    /** A piece with more neighbours than this queries the trees for each point, and does not search its list. */
    private static final int MAX_LISTED_NEIGHBOURS = 64;

    private final HandleTable<PhysxBody> bodies;
    private final MeshCooking cooking;
    private final NativeArguments arguments = new NativeArguments();
    private final PxQueryFilterData filter = new PxQueryFilterData();
    private final PxSphereGeometry ball = new PxSphereGeometry((float) InternalEdgeDetector.CONTACT_RANGE);
    private final PxRaycastHit hit = new PxRaycastHit();
    private final PxHitFlags hitFlags = new PxHitFlags((short) PxHitFlagEnum.eNORMAL.value);
    private final Set<PhysxBody> moving = new LinkedHashSet<>();
    private final Quaternionf noRotation = new Quaternionf();
    private final Vector3d probe = new Vector3d();
    private final Vector3f rounded = new Vector3f();

    /** Counts changes to scenery, each of which outdates every list of neighbours. */
    private long version;

    private long versionOfTrees;

    public SceneryLookup(HandleTable<PhysxBody> bodies, MeshCooking cooking) {
        this.bodies = bodies;
        this.cooking = cooking;
        filter.getFlags().raise(PxQueryFlagEnum.eNO_BLOCK);
        CollisionFilters.selectScenery(filter.getData());
    }

    /** Call it when a body was added, moved or reshaped. */
    public void changed(PhysxBody body) {
        for (ColliderPart part : body.parts) {
            if (part.canHaveSeams()) {
                part.cachePose();
                part.piece = null;
                version++;
            }
        }
    }

    /** Call it while the body's native objects are still there. */
    public void removed(PhysxBody body) {
        changed(body);
        moving.remove(body);
    }

    /** Call it for a kinematic body that the next step will move. */
    public void kinematicTargetSet(PhysxBody body) {
        moving.add(body);
    }

    /** Brings the trees up to date, so that no query has to change them while the step runs. */
    public void beforeStep(PxScene scene) {
        if (versionOfTrees != version) {
            versionOfTrees = version;
            scene.flushQueryUpdates();
        }
    }

    public void afterStep() {
        if (!moving.isEmpty()) {
            moving.forEach(this::changed);
            moving.clear();
        }
    }

    SceneryPiece pieceOf(ColliderPart part) {
        if (part.piece == null) {
            part.piece =
                    part.shape instanceof MeshShape ? new MeshSceneryPiece(part, this) : new ConvexSceneryPiece(part);
        }
        return part.piece;
    }

    /** The pieces that may come near a point of a piece, in any order. A mesh is its own neighbour. */
    List<SceneryPiece> near(SceneryPiece piece, Vector3dc point) {
        if (piece instanceof ConvexSceneryPiece convex && neighbours(convex).size() <= MAX_LISTED_NEIGHBOURS) {
            return convex.neighbours;
        }
        return around(piece, ball, arguments.pose(rounded.set(point), noRotation));
    }

    /** Whether other scenery covers the centre of a face. */
    boolean isCovered(ConvexSceneryPiece piece, int face) {
        neighbours(piece);
        return piece.covered[face];
    }

    /** Whether a neighbour may continue any face that a point is in front of. */
    boolean isContinuedUnder(ConvexSceneryPiece piece, Vector3dc point) {
        neighbours(piece);
        for (int face = 0; face < piece.faces(); face++) {
            if (piece.continued[face] && piece.height(face, point) > 0) {
                return true;
            }
        }
        return false;
    }

    /** The parts of scenery that a geometry overlaps. */
    public List<ColliderPart> overlapping(PxScene scene, PxGeometry geometry, PxTransform pose) {
        PxOverlapResult result = new PxOverlapResult();
        scene.overlap(geometry, pose, result, filter);
        List<ColliderPart> parts = new ArrayList<>();
        for (int i = result.getNbTouches() - 1; i >= 0; i--) {
            PxOverlapHit touch = result.getTouch(i);
            parts.add(ColliderPart.of(PhysxBody.of(bodies, touch.getActor()), touch.getShape()));
        }
        result.destroy();
        return parts;
    }

    /** Casts a ray down onto a mesh from a height above a point. Returns its length, or NaN if it misses. */
    double castDown(ColliderPart mesh, Vector3dc point, Vector3dc up, double height, double length, Vector3d normal) {
        PxVec3 origin = arguments.vector(rounded.set(point.fma(height, up, probe)));
        PxVec3 down = arguments.secondVector(rounded.set(up).negate());
        if (PxShapeExt.raycast(mesh.pxShape, mesh.body.actor, origin, down, (float) length, hitFlags, 1, hit) == 0) {
            return Double.NaN;
        }
        NativeMemory.read(hit.getNormal(), normal);
        return hit.getDistance();
    }

    @Override
    public void close() {
        hitFlags.destroy();
        hit.destroy();
        ball.destroy();
        filter.destroy();
        arguments.close();
    }

    /** The scenery around a piece. This also brings its {@code covered} and {@code continued} flags up to date. */
    List<SceneryPiece> neighbours(ConvexSceneryPiece piece) {
        if (piece.neighboursVersion != version) {
            piece.neighboursVersion = version;
            piece.neighbours = aroundBounds(piece);
            for (int face = 0; face < piece.faces(); face++) {
                piece.centre(face).fma(InternalEdgeDetector.LOOK_PAST_EDGE, piece.normal(face), probe);
                piece.covered[face] = false;
                piece.continued[face] = false;
                for (SceneryPiece other : piece.neighbours) {
                    piece.covered[face] |= other.contains(probe);
                    piece.continued[face] = piece.continued[face] || piece.mayBeContinued(face, other);
                }
            }
        }
        return piece.neighbours;
    }

    private List<SceneryPiece> aroundBounds(ConvexSceneryPiece piece) {
        PxGeometry inflated = cooking.inflatedGeometry(piece.part().shape, (float) InternalEdgeDetector.CONTACT_RANGE);
        List<SceneryPiece> found =
                around(piece, inflated, cooking.inflatedPose(piece.part(), (float) InternalEdgeDetector.CONTACT_RANGE));
        inflated.destroy();
        return found;
    }

    private List<SceneryPiece> around(SceneryPiece piece, PxGeometry geometry, PxTransform pose) {
        List<SceneryPiece> pieces = new ArrayList<>();
        for (ColliderPart part : overlapping(piece.part().body.actor.getScene(), geometry, pose)) {
            if (part.canHaveSeams() && (part != piece.part() || piece instanceof MeshSceneryPiece)) {
                pieces.add(pieceOf(part));
            }
        }
        return pieces;
    }
}
