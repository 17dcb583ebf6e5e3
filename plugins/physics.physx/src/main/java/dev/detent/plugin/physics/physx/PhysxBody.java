package dev.detent.plugin.physics.physx;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;
import physx.physics.PxMaterial;
import physx.physics.PxRigidActor;
import physx.physics.PxRigidDynamic;

/** A body's native objects. The actor is a {@code PxRigidDynamic} unless the body is static. */
record PhysxBody(BodyId id, BodySpec spec, PxRigidActor actor, PxMaterial material) {
    boolean isDynamic() {
        return spec.motion() == Motion.DYNAMIC;
    }

    /** The actor of a body that must have a motion: PhysX itself does not check. */
    PxRigidDynamic as(Motion motion) {
        if (spec.motion() != motion) {
            throw new IllegalStateException(id + " is " + spec.motion() + ", not " + motion + ".");
        }
        return (PxRigidDynamic) actor;
    }
}
