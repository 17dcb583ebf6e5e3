package dev.detent.plugin.physics.physx;

import dev.detent.physics.BodyId;
import dev.detent.physics.HandleTable;
import dev.detent.physics.StepReport;
import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import physx.common.PxQuat;
import physx.common.PxTransform;
import physx.common.PxVec3;
import physx.physics.PxActor;
import physx.physics.PxRigidDynamic;
import physx.physics.PxScene;

/** Reads the bodies that a step moved. Each call into the binding counts here, since it is made for every body. */
final class ActiveBodyReader {
    private final PhysxFoundation foundation;
    private final HandleTable<PhysxBody> bodies;
    private final Vector3f position = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f velocity = new Vector3f();
    private final Vector3f angularVelocity = new Vector3f();

    /** Where a transform keeps its two parts, which saves asking each one. */
    private final long positionOffset;

    private final long rotationOffset;

    private long[] addresses = {0};

    /** The last step's list with its ids. It changes little from step to step, and saves asking the actors again. */
    private long[] knownAddresses = {};

    private BodyId[] knownIds = {};
    private boolean removed;

    ActiveBodyReader(PhysxFoundation foundation, HandleTable<PhysxBody> bodies, NativeArguments arguments) {
        this.foundation = foundation;
        this.bodies = bodies;
        PxTransform sample = arguments.pose(position, rotation);
        positionOffset = sample.getP().getAddress() - sample.getAddress();
        rotationOffset = sample.getQ().getAddress() - sample.getAddress();
    }

    /** A removed actor's address may go to a new one. */
    void bodyRemoved() {
        removed = true;
    }

    void report(PxScene scene, StepReport report) {
        addresses = foundation.activeActors(scene, addresses);
        if (knownAddresses.length < addresses.length) {
            knownAddresses = new long[addresses.length];
            knownIds = new BodyId[addresses.length];
        } else if (removed) {
            Arrays.fill(knownAddresses, 0);
        }
        removed = false;
        for (int i = 0; addresses[i] != 0; i++) {
            if (knownAddresses[i] != addresses[i]) {
                knownAddresses[i] = addresses[i];
                BodyId id = bodies.atIndex(PhysxBody.indexOf(PxActor.wrapPointer(addresses[i]))).id;
                // Copies lie side by side in memory, where the originals are scattered.
                knownIds[i] = new BodyId(id.index(), id.generation());
            }
            report(knownIds[i], addresses[i], report);
        }
    }

    private void report(BodyId id, long address, StepReport report) {
        PxRigidDynamic actor = PxRigidDynamic.wrapPointer(address);
        long pose = actor.getGlobalPose().getAddress();
        NativeArguments.read(PxVec3.wrapPointer(pose + positionOffset), position);
        NativeArguments.read(PxQuat.wrapPointer(pose + rotationOffset), rotation);
        NativeArguments.read(actor.getLinearVelocity(), velocity);
        NativeArguments.read(actor.getAngularVelocity(), angularVelocity);
        report.moved(id, position, rotation, velocity, angularVelocity);
    }
}
