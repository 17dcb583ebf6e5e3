package dev.detent.plugin.physics.physx;

import dev.detent.physics.Motion;
import dev.detent.physics.StepReport;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import physx.NativeObject;
import physx.common.PxTransform;
import physx.physics.PxRigidDynamic;
import physx.physics.PxScene;

/** Reads the bodies that a step moved. Each native actor carries a tag, its index plus one, as its user data. */
final class ActiveBodies {
    private final Sdk sdk;
    private final List<PhysxBody> byIndex = new ArrayList<>();
    private final Vector3f position = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f velocity = new Vector3f();
    private final Vector3f angularVelocity = new Vector3f();
    private int[] tags = new int[1];

    ActiveBodies(Sdk sdk) {
        this.sdk = sdk;
    }

    /** A removed body needs no forgetting: PhysX does not list it, and the next with its index replaces it. */
    void tag(PhysxBody body) {
        int index = body.id().index();
        while (byIndex.size() <= index) {
            byIndex.add(body);
        }
        byIndex.set(index, body);
        body.actor().setUserData(NativeObject.wrapPointer(index + 1L));
    }

    void report(PxScene scene, StepReport report) {
        tags = sdk.activeTags(scene, tags);
        for (int i = 0; tags[i] != 0; i++) {
            report(byIndex.get(tags[i] - 1), report);
        }
    }

    private void report(PhysxBody body, StepReport report) {
        PxRigidDynamic actor = body.as(Motion.DYNAMIC);
        PxTransform pose = actor.getGlobalPose();
        Scratch.read(pose.getP(), position);
        Scratch.read(pose.getQ(), rotation);
        Scratch.read(actor.getLinearVelocity(), velocity);
        Scratch.read(actor.getAngularVelocity(), angularVelocity);
        report.moved(body.id(), position, rotation, velocity, angularVelocity);
    }
}
