package dev.detent.plugin.physics.physx;

import dev.detent.physics.BodyId;
import dev.detent.physics.HandleTable;
import dev.detent.physics.StepReport;
import dev.detent.plugin.physics.physx.body.NativeArguments;
import dev.detent.plugin.physics.physx.body.NativeMemory;
import dev.detent.plugin.physics.physx.body.PhysxBody;
import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import physx.common.PxQuat;
import physx.common.PxTransform;
import physx.common.PxVec3;
import physx.physics.PxActor;
import physx.physics.PxRigidDynamic;
import physx.physics.PxScene;

/** Reports the bodies that a step moved. It runs for every moving body, so it makes as few native calls as it can. */
final class ActiveBodyReader {
    private final PhysxFoundation foundation;
    private final HandleTable<PhysxBody> bodies;
    private final Vector3f position = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f velocity = new Vector3f();
    private final Vector3f angularVelocity = new Vector3f();

    /** The offsets of a transform's position and rotation. Knowing them saves two native calls for each body. */
    private final long positionOffset;

    private final long rotationOffset;

    private long[] addresses = {0};

    /** The last step's addresses and their ids. The list changes little, so this saves asking each actor for its id. */
    private long[] knownAddresses = {};

    private BodyId[] knownIds = {};
    private boolean cacheIsStale;

    ActiveBodyReader(PhysxFoundation foundation, HandleTable<PhysxBody> bodies, NativeArguments arguments) {
        this.foundation = foundation;
        this.bodies = bodies;
        PxTransform sample = arguments.pose(position, rotation);
        positionOffset = sample.getP().getAddress() - sample.getAddress();
        rotationOffset = sample.getQ().getAddress() - sample.getAddress();
    }

    /** Drops the cached ids, because a removed actor's address may be given to a new one. */
    void bodyRemoved() {
        cacheIsStale = true;
    }

    void report(PxScene scene, StepReport report) {
        addresses = foundation.activeActors(scene, addresses);
        if (knownAddresses.length < addresses.length) {
            knownAddresses = new long[addresses.length];
            knownIds = new BodyId[addresses.length];
        } else if (cacheIsStale) {
            Arrays.fill(knownAddresses, 0);
        }
        cacheIsStale = false;
        for (int i = 0; addresses[i] != 0; i++) {
            if (knownAddresses[i] != addresses[i]) {
                knownAddresses[i] = addresses[i];
                BodyId id = PhysxBody.of(bodies, PxActor.wrapPointer(addresses[i])).id;
                // The id is copied because the copies lie side by side in memory, where the originals are scattered.
                knownIds[i] = new BodyId(id.index(), id.generation());
            }
            report(knownIds[i], addresses[i], report);
        }
    }

    private void report(BodyId id, long address, StepReport report) {
        PxRigidDynamic actor = PxRigidDynamic.wrapPointer(address);
        long pose = actor.getGlobalPose().getAddress();
        NativeMemory.read(PxVec3.wrapPointer(pose + positionOffset), position);
        NativeMemory.read(PxQuat.wrapPointer(pose + rotationOffset), rotation);
        NativeMemory.read(actor.getLinearVelocity(), velocity);
        NativeMemory.read(actor.getAngularVelocity(), angularVelocity);
        report.moved(id, position, rotation, velocity, angularVelocity);
    }
}
