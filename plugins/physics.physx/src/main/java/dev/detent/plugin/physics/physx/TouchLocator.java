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
final class TouchLocator implements AutoCloseable {
    /** More than the gap at which PhysX counts a touch, so that the grown shape overlaps. In metres. */
    private static final float MARGIN = 0.06f;

    private final Kitchen kitchen;
    private final Scratch scratch = new Scratch();
    private final PxSweepHit hit = new PxSweepHit();
    private final PxRaycastHit landing = new PxRaycastHit();
    private final PxHitFlags flags = new PxHitFlags(
            (short) (PxHitFlagEnum.ePOSITION.value | PxHitFlagEnum.eNORMAL.value | PxHitFlagEnum.eMTD.value));

    TouchLocator(Kitchen kitchen) {
        this.kitchen = kitchen;
    }

    /** Gives a point on the second part, and the normal there. The first is a dynamic body's. */
    void locate(BodyPart first, BodyPart second, Vector3f point, Vector3f normal) {
        first.notePose();
        PxGeometry grown = kitchen.grown(first.form, MARGIN);
        boolean found = false;
        for (int i = 0; i < SceneQueries.ASKEW && !found; i++) {
            PxVec3 way = scratch.linear(SceneQueries.askew(i));
            PxTransform pose = kitchen.poseOfGrown(first, MARGIN);
            found = PxShapeExt.sweep(second.shape, second.body.actor, way, SceneQueries.NUDGE, grown, pose, hit, flags);
        }
        grown.destroy();
        point.set(first.position);
        if (!found || !Scratch.read(hit.getNormal(), normal).normalize().isFinite()) {
            normal.set(0, 1, 0);
        } else if (hit.getFlags().isSet(PxHitFlagEnum.ePOSITION)) {
            Scratch.read(hit.getPosition(), point);
            lowerOnto(second, point, normal);
        }
    }

    /** For some shapes PhysX gives the point on the grown one. */
    private void lowerOnto(BodyPart part, Vector3f point, Vector3fc normal) {
        float height = Math.abs(hit.getDistance()) + MARGIN;
        PxVec3 origin = scratch.linear(new Vector3f(point).fma(height, normal));
        PxVec3 down = scratch.angular(normal.negate(new Vector3f()));
        if (PxShapeExt.raycast(part.shape, part.body.actor, origin, down, 2 * height, flags, 1, landing) > 0) {
            Scratch.read(landing.getPosition(), point);
        }
    }

    @Override
    public void close() {
        flags.destroy();
        landing.destroy();
        hit.destroy();
        scratch.close();
    }
}
