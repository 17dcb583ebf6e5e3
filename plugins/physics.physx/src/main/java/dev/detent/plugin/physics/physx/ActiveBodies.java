package dev.detent.plugin.physics.physx;

import dev.detent.physics.HandleTable;
import dev.detent.physics.StepReport;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import physx.common.PxTransform;
import physx.physics.PxRigidDynamic;
import physx.physics.PxScene;

/** Reads the bodies that a step moved. */
final class ActiveBodies {
    private final Sdk sdk;
    private final HandleTable<PhysxBody> bodies;
    private final Vector3f position = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f velocity = new Vector3f();
    private final Vector3f angularVelocity = new Vector3f();
    private int[] indices = new int[1];

    ActiveBodies(Sdk sdk, HandleTable<PhysxBody> bodies) {
        this.sdk = sdk;
        this.bodies = bodies;
    }

    void report(PxScene scene, StepReport report) {
        indices = sdk.activeIndices(scene, indices);
        for (int i = 0; indices[i] >= 0; i++) {
            report(bodies.atIndex(indices[i]), report);
        }
    }

    private void report(PhysxBody body, StepReport report) {
        PxRigidDynamic actor = (PxRigidDynamic) body.actor;
        PxTransform pose = actor.getGlobalPose();
        Scratch.read(pose.getP(), position);
        Scratch.read(pose.getQ(), rotation);
        Scratch.read(actor.getLinearVelocity(), velocity);
        Scratch.read(actor.getAngularVelocity(), angularVelocity);
        report.moved(body.id, position, rotation, velocity, angularVelocity);
    }
}
