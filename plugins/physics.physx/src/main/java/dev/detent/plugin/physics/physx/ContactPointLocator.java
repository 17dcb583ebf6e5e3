package dev.detent.plugin.physics.physx;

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
    /** More than the gap at which PhysX counts a touch, so that the grown shape overlaps. In metres. */
    private static final float MARGIN = 0.06f;

    private final MeshCooking cooking;
    private final NativeArguments arguments = new NativeArguments();
    private final PxSweepHit hit = new PxSweepHit();
    private final PxRaycastHit landing = new PxRaycastHit();
    private final PxHitFlags flags = new PxHitFlags(
            (short) (PxHitFlagEnum.ePOSITION.value | PxHitFlagEnum.eNORMAL.value | PxHitFlagEnum.eMTD.value));

    ContactPointLocator(MeshCooking cooking) {
        this.cooking = cooking;
    }

    /** Gives a point on the second part, and the normal there. The first is a dynamic body's. */
    void locate(ColliderPart first, ColliderPart second, Vector3f point, Vector3f normal) {
        first.cachePose();
        PxGeometry grown = cooking.inflatedGeometry(first.shape, MARGIN);
        boolean found = false;
        for (int i = 0; i < PhysxQueries.OBLIQUE_DIRECTIONS && !found; i++) {
            PxVec3 way = arguments.linear(PhysxQueries.obliqueDirection(i));
            PxTransform pose = cooking.inflatedPose(first, MARGIN);
            found = PxShapeExt.sweep(
                    second.pxShape, second.body.actor, way, PhysxQueries.MIN_SWEEP_LENGTH, grown, pose, hit, flags);
        }
        grown.destroy();
        point.set(first.position);
        if (!found || !NativeArguments.read(hit.getNormal(), normal).normalize().isFinite()) {
            normal.set(0, 1, 0);
        } else if (hit.getFlags().isSet(PxHitFlagEnum.ePOSITION)) {
            NativeArguments.read(hit.getPosition(), point);
            lowerOnto(second, point, normal);
        }
    }

    /** For some shapes PhysX gives the point on the grown one. */
    private void lowerOnto(ColliderPart part, Vector3f point, Vector3fc normal) {
        float height = Math.abs(hit.getDistance()) + MARGIN;
        PxVec3 origin = arguments.linear(new Vector3f(point).fma(height, normal));
        PxVec3 down = arguments.angular(normal.negate(new Vector3f()));
        if (PxShapeExt.raycast(part.pxShape, part.body.actor, origin, down, 2 * height, flags, 1, landing) > 0) {
            NativeArguments.read(landing.getPosition(), point);
        }
    }

    @Override
    public void close() {
        flags.destroy();
        landing.destroy();
        hit.destroy();
        arguments.close();
    }
}
