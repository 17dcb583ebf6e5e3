package dev.detent.plugin.physics.physx;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;
import dev.detent.physics.touch.BackendBody;
import java.util.ArrayList;
import java.util.List;
import physx.NativeObject;
import physx.physics.PxActor;
import physx.physics.PxMaterial;
import physx.physics.PxRigidActor;
import physx.physics.PxRigidDynamic;

/** A body's native objects. The actor is a {@code PxRigidDynamic} unless the body is static. */
final class PhysxBody extends BackendBody {
    final PxRigidActor actor;
    final PxMaterial material;

    /** One that joins it to the world is here twice. */
    final List<PhysxJoints.PhysxJoint> joints = new ArrayList<>(0);

    List<ColliderPart> parts = List.of();

    boolean hasHadMotor;

    /** How many steps had been taken when it was added. */
    long addedAtStep;

    PhysxBody(BodyId id, BodySpec spec, PxRigidActor actor, PxMaterial material) {
        super(id, spec);
        this.actor = actor;
        this.material = material;
        // Zero is what an actor has without a tag.
        actor.setUserData(NativeObject.wrapPointer(id.index() + 1L));
    }

    /** The index of the body that a living actor belongs to. */
    static int indexOf(PxActor actor) {
        return (int) actor.getUserData().getAddress() - 1;
    }

    /** Wakes it if it is dynamic. */
    void wake() {
        if (isDynamic()) {
            as(Motion.DYNAMIC).wakeUp();
        }
    }

    /** The actor of a body that must have a motion: PhysX itself does not check. */
    PxRigidDynamic as(Motion motion) {
        if (spec.motion() != motion) {
            throw new IllegalStateException(id + " is " + spec.motion() + ", not " + motion + ".");
        }
        return (PxRigidDynamic) actor;
    }
}
