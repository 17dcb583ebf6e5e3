package dev.detent.plugin.physics.physx.body;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.HandleTable;
import dev.detent.physics.Motion;
import dev.detent.physics.touch.BackendBody;
import java.util.ArrayList;
import java.util.List;
import physx.NativeObject;
import physx.physics.PxActor;
import physx.physics.PxMaterial;
import physx.physics.PxRigidActor;
import physx.physics.PxRigidDynamic;

/** A body's state in the physx backend. The actor is a {@code PxRigidDynamic} unless the body is static. */
public final class PhysxBody extends BackendBody {
    public final PxRigidActor actor;
    final PxMaterial material;

    /** A joint to the world is in this list twice. */
    public final List<PhysxJoints.PhysxJoint> joints = new ArrayList<>(0);

    public List<ColliderPart> parts = List.of();

    /** Whether a joint has raised its solver iterations for good. */
    boolean stiffened;

    /** How many steps had been taken when it was added. */
    public long addedAtStep;

    PhysxBody(BodyId id, BodySpec spec, PxRigidActor actor, PxMaterial material) {
        super(id, spec);
        this.actor = actor;
        this.material = material;
        // The index is stored plus one, because zero means that an actor has no user data.
        actor.setUserData(NativeObject.wrapPointer(id.index() + 1L));
    }

    /** The body that a living actor belongs to. */
    public static PhysxBody of(HandleTable<PhysxBody> bodies, PxActor actor) {
        return bodies.atIndex((int) actor.getUserData().getAddress() - 1);
    }

    /** Wakes it if it is dynamic. */
    public void wake() {
        if (isDynamic()) {
            as(Motion.DYNAMIC).wakeUp();
        }
    }

    /** The actor, after a check of the body's motion type, which PhysX itself does not make. */
    public PxRigidDynamic as(Motion motion) {
        if (spec.motion() != motion) {
            throw new IllegalStateException(id + " is " + spec.motion() + ", not " + motion + ".");
        }
        return (PxRigidDynamic) actor;
    }
}
