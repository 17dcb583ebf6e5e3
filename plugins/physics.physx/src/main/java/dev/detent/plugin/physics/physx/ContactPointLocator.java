package dev.detent.plugin.physics.physx;

import dev.detent.plugin.physics.physx.body.ColliderPart;
import dev.detent.plugin.physics.physx.body.MeshCooking;
import dev.detent.plugin.physics.physx.body.NativeArguments;
import dev.detent.plugin.physics.physx.body.NativeMemory;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import physx.common.PxTransform;
import physx.common.PxVec3;
import physx.geometry.PxGeometry;
import physx.physics.PxHitFlagEnum;
import physx.physics.PxHitFlags;
import physx.physics.PxRaycastHit;
import physx.physics.PxShapeExt;
import physx.physics.PxSweepHit;

/** Finds where two bodies touch now, for a contact that began before anyone watched it. It only reads the scene. */
final class ContactPointLocator implements AutoCloseable {
    /** In metres. It is more than the gap at which PhysX counts a touch, so that the inflated shape overlaps. */
    private static final float MARGIN = 0.06f;

    private final MeshCooking cooking;
    private final NativeArguments arguments = new NativeArguments();
    private final PxSweepHit hit = new PxSweepHit();
    private final PxRaycastHit rayHit = new PxRaycastHit();
    private final PxHitFlags flags = new PxHitFlags(
            (short) (PxHitFlagEnum.ePOSITION.value | PxHitFlagEnum.eNORMAL.value | PxHitFlagEnum.eMTD.value));

    ContactPointLocator(MeshCooking cooking) {
        this.cooking = cooking;
    }

    /** Gives a point on the second part, and the normal there. The first is a dynamic body's. */
    void locate(ColliderPart first, ColliderPart second, Vector3f point, Vector3f normal) {
        first.cachePose();
        PxGeometry inflated = cooking.inflatedGeometry(first.shape, MARGIN);
        boolean found = false;
        for (int i = 0; i < PhysxQueries.OBLIQUE_DIRECTIONS && !found; i++) {
            PxVec3 direction = arguments.vector(PhysxQueries.obliqueDirection(i));
            PxTransform pose = cooking.inflatedPose(first, MARGIN);
            found = PxShapeExt.sweep(
                    second.pxShape,
                    second.body.actor,
                    direction,
                    PhysxQueries.MIN_SWEEP_LENGTH,
                    inflated,
                    pose,
                    hit,
                    flags);
        }
        inflated.destroy();
        point.set(first.position);
        if (!found || !NativeMemory.read(hit.getNormal(), normal).normalize().isFinite()) {
            normal.set(0, 1, 0);
        } else if (hit.getFlags().isSet(PxHitFlagEnum.ePOSITION)) {
            NativeMemory.read(hit.getPosition(), point);
            lowerOnto(second, point, normal);
        }
    }

    /** Moves the point down onto the part, because for some shapes PhysX gives the point on the inflated one. */
    private void lowerOnto(ColliderPart part, Vector3f point, Vector3fc normal) {
        float height = Math.abs(hit.getDistance()) + MARGIN;
        PxVec3 origin = arguments.vector(new Vector3f(point).fma(height, normal));
        PxVec3 down = arguments.secondVector(normal.negate(new Vector3f()));
        if (PxShapeExt.raycast(part.pxShape, part.body.actor, origin, down, 2 * height, flags, 1, rayHit) > 0) {
            NativeMemory.read(rayHit.getPosition(), point);
        }
    }

    @Override
    public void close() {
        flags.destroy();
        rayHit.destroy();
        hit.destroy();
        arguments.close();
    }
}
