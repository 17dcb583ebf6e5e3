package dev.detent.plugin.physics.physx;

import dev.detent.physics.BodyId;
import dev.detent.physics.HandleTable;
import dev.detent.physics.HullShape;
import dev.detent.physics.MeshShape;
import dev.detent.physics.QueryReport;
import dev.detent.physics.Shape;
import dev.detent.plugin.physics.physx.body.MeshCooking;
import dev.detent.plugin.physics.physx.body.NativeArguments;
import dev.detent.plugin.physics.physx.body.NativeMemory;
import dev.detent.plugin.physics.physx.body.PhysxBody;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import physx.common.PxTolerancesScale;
import physx.common.PxTransform;
import physx.common.PxVec3;
import physx.geometry.PxGeometry;
import physx.physics.PxFilterData;
import physx.physics.PxHitFlagEnum;
import physx.physics.PxHitFlags;
import physx.physics.PxLocationHit;
import physx.physics.PxOverlapResult;
import physx.physics.PxQueryFilterData;
import physx.physics.PxQueryFlagEnum;
import physx.physics.PxRaycastBuffer10;
import physx.physics.PxRaycastHit;
import physx.physics.PxRaycastResult;
import physx.physics.PxRigidActor;
import physx.physics.PxScene;
import physx.physics.PxSweepBuffer10;
import physx.physics.PxSweepHit;
import physx.physics.PxSweepResult;

/**
 * Runs one thread's rays, sweeps and overlaps on a PhysX scene, and owns the native objects that they write to. A
 * result object of unlimited size is never reused, because the binding's keeps its old hits through a query that finds
 * none.
 */
final class PhysxQueries implements AutoCloseable {
    private static final int POINT_AND_NORMAL = PxHitFlagEnum.ePOSITION.value | PxHitFlagEnum.eNORMAL.value;

    /** In metres. A box or a hull finds no triangle in a sweep of length zero. */
    static final float MIN_SWEEP_LENGTH = 0.001f;

    /** How many directions {@link #obliqueDirection} has. */
    static final int OBLIQUE_DIRECTIONS = 2;

    /** A sweep no longer than this gathers all its hits at once, which is cheaper than looking twice. In metres. */
    private static final float SHORT_SWEEP = 1;

    /** The same for a ray, whose hits cost far less. */
    private static final float SHORT_RAY = 32;

    /** The room in a {@link PxRaycastBuffer10}. */
    private static final int FEW_HITS = 10;

    private static final int MAX_COOKED_HULLS = 16;

    private final PxScene scene;
    private final HandleTable<PhysxBody> bodies;
    private final MeshCooking bodyCooking;
    private final MeshCooking cooking;
    private final NativeArguments arguments = new NativeArguments();
    private final PxHitFlags rayFlags = new PxHitFlags((short) POINT_AND_NORMAL);
    private final PxHitFlags sweepFlags = new PxHitFlags((short) (POINT_AND_NORMAL | PxHitFlagEnum.eMTD.value));
    private final PxQueryFilterData allHits = new PxQueryFilterData();
    private final PxQueryFilterData nearestOnly = new PxQueryFilterData();
    private final PxFilterData allHitsMask = allHits.getData();
    private final PxFilterData nearestOnlyMask = nearestOnly.getData();
    private final PxRaycastBuffer10 fewRayHits = new PxRaycastBuffer10();
    private final PxRaycastBuffer10 nearestRay = new PxRaycastBuffer10();
    private final PxSweepBuffer10 nearestSweep = new PxSweepBuffer10();
    private final Vector3f point = new Vector3f();
    private final Vector3f normal = new Vector3f();

    /** The hulls of the latest queries. They stay cooked, since a game tends to use a few again and again. */
    private final Deque<Shape> cookedHulls = new ArrayDeque<>();

    /** The mask that both filters have. No query has the mask zero. */
    private int filterMask;

    PhysxQueries(PxScene scene, HandleTable<PhysxBody> bodies, MeshCooking bodyCooking, PxTolerancesScale tolerances) {
        this.scene = scene;
        this.bodies = bodies;
        this.bodyCooking = bodyCooking;
        cooking = new MeshCooking(tolerances);
        allHits.getFlags().raise(PxQueryFlagEnum.eNO_BLOCK);
        zeroCapacity(nearestRay.getBlock(), PxRaycastHit.SIZEOF);
        zeroCapacity(nearestSweep.getBlock(), PxSweepHit.SIZEOF);
    }

    /** One of two opposite directions that are oblique to every likely surface, so that one faces each triangle. */
    static Vector3fc obliqueDirection(int index) {
        return new Vector3f(0.36f, 0.8f, 0.48f).mul(index == 0 ? 1 : -1);
    }

    void raycast(Vector3fc origin, Vector3fc direction, float distance, int mask, QueryReport report) {
        if (distance <= SHORT_RAY) {
            raycastAll(origin, direction, distance, mask, report);
        } else {
            float first = nearestDistance(origin, direction, distance, mask);
            gather(first, distance, report, length -> raycastAll(origin, direction, length, mask, report));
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
        try {
            PxTransform pose = arguments.pose(position, MeshCooking.geometryRotation(shape, rotation));
            if (distance <= SHORT_SWEEP) {
                sweepAll(geometry, pose, direction, distance, mask, report);
            } else {
                float first = nearestDistance(geometry, pose, direction, distance, mask);
                gather(first, distance, report, length -> sweepAll(geometry, pose, direction, length, mask, report));
            }
            if (bodyCooking.hasMeshes()) {
                reportMeshesAtStart(geometry, pose, mask, report);
            }
        } finally {
            geometry.destroy();
        }
    }

    void overlap(Shape shape, Vector3fc position, Quaternionfc rotation, int mask, Consumer<BodyId> report) {
        PxGeometry geometry = geometry(shape);
        try {
            overlap(geometry, arguments.pose(position, MeshCooking.geometryRotation(shape, rotation)), mask, report);
        } finally {
            geometry.destroy();
        }
    }

    @Override
    public void close() {
        nearestSweep.destroy();
        nearestRay.destroy();
        fewRayHits.destroy();
        cooking.close();
        nearestOnly.destroy();
        allHits.destroy();
        sweepFlags.destroy();
        rayFlags.destroy();
        arguments.close();
    }

    /**
     * Gathers the hits up to the first, and then over ever greater lengths for as long as the report wants more. The
     * binding takes no callback that could cut a single query short.
     *
     * <p>A hit's distance varies a little with the length of the query. So the nearest hit's varies with the shape of
     * PhysX's trees, which depends on when earlier queries ran. It is therefore used only to skip the empty lengths in
     * a fixed series.
     *
     * @param first the distance of the nearest hit, or NaN if there is none
     */
    private static void gather(float first, float distance, QueryReport report, HitGatherer gatherer) {
        if (Float.isNaN(first)) {
            return;
        }
        float length = nextInSeries(Math.max(0.01f, 0.999f * first - 0.01f));
        while (!gatherer.reportUpTo(Math.min(distance, length)) && length < distance) {
            length = nextInSeries(length);
        }
        while (length < distance && length < 1.0005f * report.reach() + 0.005f) {
            length = Math.min(1.001f * report.reach() + 0.01f, 4 * length + 1);
            gatherer.reportUpTo(Math.min(distance, length));
        }
    }

    /**
     * The next of the floats that share their last 20 bits, of which each doubling has eight. Those bits are not zero,
     * because a hit right at the end of a length takes a second query, and round distances are common.
     */
    private static float nextInSeries(float length) {
        int lastBits = 0x5A000;
        return Float.intBitsToFloat(((Float.floatToIntBits(length) - lastBits) | 0xFFFFF) + 1 + lastBits);
    }

    private float nearestDistance(Vector3fc origin, Vector3fc direction, float distance, int mask) {
        PxVec3 start = arguments.vector(origin);
        return scene.raycast(
                        start,
                        arguments.secondVector(direction),
                        distance,
                        nearestRay,
                        rayFlags,
                        withMask(nearestOnly, mask))
                ? nearestRay.getBlock().getDistance()
                : Float.NaN;
    }

    private float nearestDistance(
            PxGeometry geometry, PxTransform pose, Vector3fc direction, float distance, int mask) {
        PxVec3 unitDirection = arguments.secondVector(direction);
        return scene.sweep(geometry, pose, unitDirection, distance, nearestSweep, rayFlags, withMask(nearestOnly, mask))
                ? nearestSweep.getBlock().getDistance()
                : Float.NaN;
    }

    /**
     * PhysX looks for the nearest hit alone if the buffer has no room for others, and the binding has no such buffer.
     * In PhysX 5.4 the capacity follows the nearest hit, a flag and an address.
     */
    private static void zeroCapacity(PxLocationHit nearest, int sizeOfHit) {
        NativeMemory.writeInt(nearest.getAddress() + sizeOfHit + 2 * Long.BYTES, 0);
    }

    private boolean raycastAll(Vector3fc origin, Vector3fc direction, float distance, int mask, QueryReport report) {
        PxVec3 start = arguments.vector(origin);
        PxVec3 unitDirection = arguments.secondVector(direction);
        if (!scene.raycast(start, unitDirection, distance, fewRayHits, rayFlags, withMask(allHits, mask))) {
            return false;
        }
        int count = fewRayHits.getNbTouches();
        if (count < FEW_HITS) {
            for (int i = 0; i < count; i++) {
                reportRayHit(fewRayHits.getTouch(i), report);
            }
            return true;
        }
        PxRaycastResult result = new PxRaycastResult();
        try {
            scene.raycast(start, unitDirection, distance, result, rayFlags, allHits);
            for (int i = 0; i < result.getNbTouches(); i++) {
                reportRayHit(result.getTouch(i), report);
            }
            return true;
        } finally {
            result.destroy();
        }
    }

    private void reportRayHit(PxRaycastHit hit, QueryReport report) {
        float distance = hit.getDistance();
        // PhysX hits a shape that holds the origin at no distance.
        if (distance > 0 && distance <= report.reach()) {
            report(hit.getActor(), hit, report);
        }
    }

    private boolean sweepAll(
            PxGeometry geometry, PxTransform pose, Vector3fc direction, float distance, int mask, QueryReport report) {
        PxSweepResult result = new PxSweepResult();
        try {
            scene.sweep(
                    geometry,
                    pose,
                    arguments.secondVector(direction),
                    distance,
                    result,
                    sweepFlags,
                    withMask(allHits, mask));
            for (int i = 0; i < result.getNbTouches(); i++) {
                PxSweepHit hit = result.getTouch(i);
                if (!hit.getFlags().isSet(PxHitFlagEnum.ePOSITION)) {
                    hit.setPosition(pose.getP());
                }
                report(hit.getActor(), hit, report);
            }
            return result.getNbTouches() > 0;
        } finally {
            result.destroy();
        }
    }

    /** Reports the meshes that the shape starts in. PhysX skips a triangle that a sweep does not move towards. */
    private void reportMeshesAtStart(PxGeometry geometry, PxTransform pose, int mask, QueryReport report) {
        List<BodyId> meshes = new ArrayList<>();
        overlap(geometry, pose, mask, meshes::add);
        meshes.removeIf(id -> !(bodies.get(id).spec.shape() instanceof MeshShape));
        for (int i = 0; i < OBLIQUE_DIRECTIONS && !meshes.isEmpty(); i++) {
            sweepAll(geometry, pose, obliqueDirection(i), MIN_SWEEP_LENGTH, mask, (body, depth, at, outwards) -> {
                if (depth <= 0 && meshes.remove(body)) {
                    report.hit(body, depth, at, outwards);
                }
            });
        }
    }

    private void overlap(PxGeometry geometry, PxTransform pose, int mask, Consumer<BodyId> report) {
        PxOverlapResult result = new PxOverlapResult();
        try {
            scene.overlap(geometry, pose, result, withMask(allHits, mask));
            for (int i = 0; i < result.getNbTouches(); i++) {
                report.accept(PhysxBody.of(bodies, result.getTouch(i).getActor()).id);
            }
        } finally {
            result.destroy();
        }
    }

    private PxGeometry geometry(Shape shape) {
        if (!shape.isConvex()) {
            throw new IllegalArgumentException("The shape of a query must be convex.");
        }
        if ((shape instanceof HullShape || shape instanceof Shape.Cylinder) && !cookedHulls.contains(shape)) {
            cooking.acquire(shape);
            cookedHulls.add(shape);
            if (cookedHulls.size() > MAX_COOKED_HULLS) {
                cooking.release(cookedHulls.remove());
            }
        }
        return cooking.geometry(shape);
    }

    private PxQueryFilterData withMask(PxQueryFilterData filter, int mask) {
        if (mask != filterMask) {
            filterMask = mask;
            allHitsMask.setWord0(mask);
            nearestOnlyMask.setWord0(mask);
        }
        return filter;
    }

    private void report(PxRigidActor actor, PxLocationHit hit, QueryReport report) {
        NativeMemory.read(hit.getPosition(), point);
        report.hit(
                PhysxBody.of(bodies, actor).id, hit.getDistance(), point, NativeMemory.read(hit.getNormal(), normal));
    }

    private interface HitGatherer {
        /** Returns whether PhysX found anything. */
        boolean reportUpTo(float length);
    }
}
