package dev.detent.plugin.physics.physx;

import dev.detent.physics.BodyId;
import dev.detent.physics.HandleTable;
import dev.detent.physics.HullShape;
import dev.detent.physics.QueryReport;
import dev.detent.physics.Shape;
import java.util.function.Consumer;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import physx.common.PxTransform;
import physx.geometry.PxGeometry;
import physx.physics.PxHitFlagEnum;
import physx.physics.PxHitFlags;
import physx.physics.PxLocationHit;
import physx.physics.PxOverlapResult;
import physx.physics.PxQueryFilterData;
import physx.physics.PxQueryFlagEnum;
import physx.physics.PxRaycastHit;
import physx.physics.PxRaycastResult;
import physx.physics.PxRigidActor;
import physx.physics.PxScene;
import physx.physics.PxSweepHit;
import physx.physics.PxSweepResult;

/**
 * Rays, sweeps and overlaps. Each has a new result object, since the binding's keeps its old hits through a query that
 * finds none.
 */
final class SceneQueries implements AutoCloseable {
    private static final int PLACE = PxHitFlagEnum.ePOSITION.value | PxHitFlagEnum.eNORMAL.value;

    private final PxScene scene;
    private final HandleTable<PhysxBody> bodies;
    private final Kitchen kitchen;
    private final Filters filters;
    private final Scratch scratch = new Scratch();
    private final PxHitFlags forRays = new PxHitFlags((short) PLACE);
    private final PxHitFlags forSweeps = new PxHitFlags((short) (PLACE | PxHitFlagEnum.eMTD.value));
    private final PxQueryFilterData filter = new PxQueryFilterData();
    private final Vector3f point = new Vector3f();
    private final Vector3f normal = new Vector3f();

    /** Stays cooked, since a game tends to ask with one hull again and again. */
    private @Nullable Shape lastHull;

    SceneQueries(PxScene scene, HandleTable<PhysxBody> bodies, Kitchen kitchen, Filters filters) {
        this.scene = scene;
        this.bodies = bodies;
        this.kitchen = kitchen;
        this.filters = filters;
        filter.getFlags().raise(PxQueryFlagEnum.eNO_BLOCK);
    }

    void raycast(Vector3fc origin, Vector3fc direction, float distance, int mask, QueryReport report) {
        PxRaycastResult result = new PxRaycastResult();
        try {
            scene.raycast(scratch.linear(origin), scratch.angular(direction), distance, result, forRays, filter(mask));
            for (int i = 0; i < result.getNbTouches(); i++) {
                PxRaycastHit hit = result.getTouch(i);
                // PhysX hits a shape that holds the origin at no distance.
                if (hit.getDistance() > 0) {
                    report(hit.getActor(), hit, report);
                }
            }
        } finally {
            result.destroy();
        }
    }

    void sweep(
            Shape shape,
            Vector3fc position,
            Quaternionfc rotation,
            Vector3fc direction,
            float distance,
            int mask,
            QueryReport report) {
        PxGeometry geometry = geometry(shape);
        PxSweepResult result = new PxSweepResult();
        try {
            PxTransform pose = scratch.pose(position, Kitchen.turned(shape, rotation));
            scene.sweep(geometry, pose, scratch.angular(direction), distance, result, forSweeps, filter(mask));
            for (int i = 0; i < result.getNbTouches(); i++) {
                PxSweepHit hit = result.getTouch(i);
                if (!hit.getFlags().isSet(PxHitFlagEnum.ePOSITION)) {
                    hit.setPosition(pose.getP());
                }
                report(hit.getActor(), hit, report);
            }
        } finally {
            result.destroy();
            geometry.destroy();
        }
    }

    void overlap(Shape shape, Vector3fc position, Quaternionfc rotation, int mask, Consumer<BodyId> report) {
        PxGeometry geometry = geometry(shape);
        PxOverlapResult result = new PxOverlapResult();
        try {
            scene.overlap(geometry, scratch.pose(position, Kitchen.turned(shape, rotation)), result, filter(mask));
            for (int i = 0; i < result.getNbTouches(); i++) {
                report.accept(idOf(result.getTouch(i).getActor()));
            }
        } finally {
            result.destroy();
            geometry.destroy();
        }
    }

    @Override
    public void close() {
        filter.destroy();
        forSweeps.destroy();
        forRays.destroy();
        scratch.close();
    }

    private PxGeometry geometry(Shape shape) {
        if (!shape.isConvex()) {
            throw new IllegalArgumentException("The shape of a query must be convex.");
        }
        if (shape instanceof HullShape && shape != lastHull) {
            kitchen.take(shape);
            if (lastHull != null) {
                kitchen.giveBack(lastHull);
            }
            lastHull = shape;
        }
        return kitchen.geometry(shape);
    }

    private PxQueryFilterData filter(int mask) {
        filter.setData(filters.forQuery(mask));
        return filter;
    }

    private void report(PxRigidActor actor, PxLocationHit hit, QueryReport report) {
        Scratch.read(hit.getPosition(), point);
        report.hit(idOf(actor), hit.getDistance(), point, Scratch.read(hit.getNormal(), normal));
    }

    private BodyId idOf(PxRigidActor actor) {
        return bodies.atIndex(PhysxBody.indexOf(actor)).id;
    }
}
