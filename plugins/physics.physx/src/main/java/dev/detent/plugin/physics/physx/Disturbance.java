package dev.detent.plugin.physics.physx;

import dev.detent.physics.HandleTable;
import dev.detent.physics.Motion;
import org.joml.Vector3f;
import physx.common.PxBounds3;

/** Where scenery has appeared or jumped since the last step. PhysX lets the bodies there sleep on. */
final class Disturbance {
    /** Takes in the bodies that rest against the scenery. */
    private static final float MARGIN = 0.1f;

    private final Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
    private final Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
    private final Vector3f low = new Vector3f();
    private final Vector3f high = new Vector3f();

    /** Takes in the place where a static or kinematic body is now. */
    void add(PhysxBody body) {
        readBounds(body);
        min.min(low.sub(MARGIN, MARGIN, MARGIN));
        max.max(high.add(MARGIN, MARGIN, MARGIN));
    }

    /** Wakes the sleepers there, and starts afresh. */
    void wake(HandleTable<PhysxBody> bodies) {
        if (min.x > max.x) {
            return;
        }
        bodies.forEach(body -> {
            if (body.isDynamic() && body.as(Motion.DYNAMIC).isSleeping() && touches(body)) {
                body.as(Motion.DYNAMIC).wakeUp();
            }
        });
        min.set(Float.POSITIVE_INFINITY);
        max.set(Float.NEGATIVE_INFINITY);
    }

    private boolean touches(PhysxBody body) {
        readBounds(body);
        return low.x <= max.x
                && low.y <= max.y
                && low.z <= max.z
                && high.x >= min.x
                && high.y >= min.y
                && high.z >= min.z;
    }

    private void readBounds(PhysxBody body) {
        PxBounds3 bounds = body.actor.getWorldBounds();
        Scratch.read(bounds.getMinimum(), low);
        Scratch.read(bounds.getMaximum(), high);
    }
}
