package dev.detent.plugin.physics.physx;

import dev.detent.physics.Motion;
import dev.detent.plugin.physics.physx.body.NativeArguments;
import dev.detent.plugin.physics.physx.body.PhysxBody;
import java.util.LinkedHashSet;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import physx.physics.PxActorFlagEnum;
import physx.physics.PxForceModeEnum;
import physx.physics.PxRigidDynamic;

/** Accelerates the bodies that have a gravity scale. PhysX can only turn a body's gravity on or off. */
final class ScaledGravity {
    private final NativeArguments arguments;
    private final Set<PhysxBody> bodies = new LinkedHashSet<>();
    private final Vector3f gravity = new Vector3f();
    private final Vector3f scaled = new Vector3f();

    ScaledGravity(NativeArguments arguments) {
        this.arguments = arguments;
    }

    void setGravity(Vector3fc value) {
        gravity.set(value);
    }

    /** Takes any body. */
    void add(PhysxBody body) {
        if (body.isDynamic() && body.spec.gravityScale() != 1) {
            body.actor.setActorFlag(PxActorFlagEnum.eDISABLE_GRAVITY, true);
            if (body.spec.gravityScale() != 0) {
                bodies.add(body);
            }
        }
    }

    void remove(PhysxBody body) {
        bodies.remove(body);
    }

    void beforeStep() {
        for (PhysxBody body : bodies) {
            PxRigidDynamic actor = body.as(Motion.DYNAMIC);
            // Any force would wake a sleeper.
            if (!actor.isSleeping()) {
                gravity.mul(body.spec.gravityScale(), scaled);
                actor.addForce(arguments.vector(scaled), PxForceModeEnum.eACCELERATION, false);
            }
        }
    }
}
