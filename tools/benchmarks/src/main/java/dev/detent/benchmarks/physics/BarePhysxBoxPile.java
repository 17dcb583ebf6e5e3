package dev.detent.benchmarks.physics;

import dev.detent.benchmarks.harness.WorkloadRunner;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import physx.PxTopLevelFunctions;
import physx.common.PxDefaultAllocator;
import physx.common.PxDefaultErrorCallback;
import physx.common.PxQuat;
import physx.common.PxTolerancesScale;
import physx.common.PxTransform;
import physx.common.PxVec3;
import physx.extensions.PxRigidBodyExt;
import physx.geometry.PxBoxGeometry;
import physx.physics.PxBroadPhaseTypeEnum;
import physx.physics.PxFilterData;
import physx.physics.PxMaterial;
import physx.physics.PxPhysics;
import physx.physics.PxRigidActor;
import physx.physics.PxRigidDynamic;
import physx.physics.PxScene;
import physx.physics.PxSceneDesc;
import physx.physics.PxShape;
import physx.physics.PxShapeFlagEnum;
import physx.physics.PxShapeFlags;
import physx.physics.PxSolverTypeEnum;

/**
 * Simulates the pile on physx-jni alone. It has the solver of Detent's backend, but no query trees, continuous
 * collision or list of moved bodies.
 */
final class BarePhysxBoxPile implements BoxPileSimulation {
    private final PxPhysics physics;
    private final PxMaterial material;
    private final PxScene scene;
    private final List<PxRigidDynamic> boxes = new ArrayList<>();
    private final float[] poses;

    BarePhysxBoxPile(BoxPileScene pit) {
        int version = PxTopLevelFunctions.getPHYSICS_VERSION();
        PxTolerancesScale scale = new PxTolerancesScale();
        physics = PxTopLevelFunctions.CreatePhysics(
                version,
                PxTopLevelFunctions.CreateFoundation(version, new PxDefaultAllocator(), new PxDefaultErrorCallback()),
                scale);
        material = physics.createMaterial(0.5f, 0.5f, 0);
        PxSceneDesc description = new PxSceneDesc(scale);
        description.setGravity(new PxVec3(0, -9.81f, 0));
        description.setCpuDispatcher(PxTopLevelFunctions.DefaultCpuDispatcherCreate(0));
        description.setFilterShader(PxTopLevelFunctions.DefaultFilterShader());
        description.setSolverType(PxSolverTypeEnum.eTGS);
        description.setBroadPhaseType(PxBroadPhaseTypeEnum.eABP);
        scene = physics.createScene(description);

        for (BoxPileScene.StaticBox wall : pit.scenery()) {
            scene.addActor(withBox(physics.createRigidStatic(pose(wall.centre(), new Quaternionf())), wall.size()));
        }
        pit.forEachBox((position, rotation) -> {
            PxRigidDynamic box = withBox(physics.createRigidDynamic(pose(position, rotation)), new Vector3f(1));
            PxRigidBodyExt.setMassAndUpdateInertia(box, 1);
            box.setAngularDamping(0);
            box.setSleepThreshold(0);
            scene.addActor(box);
            boxes.add(box);
        });
        poses = new float[7 * boxes.size()];
    }

    @Override
    public void frame() {
        scene.simulate(1f / WorkloadRunner.HERTZ);
        scene.fetchResults(true);
        for (int i = 0; i < boxes.size(); i++) {
            PxTransform pose = boxes.get(i).getGlobalPose();
            PxVec3 position = pose.getP();
            PxQuat rotation = pose.getQ();
            poses[7 * i] = position.getX();
            poses[7 * i + 1] = position.getY();
            poses[7 * i + 2] = position.getZ();
            poses[7 * i + 3] = rotation.getX();
            poses[7 * i + 4] = rotation.getY();
            poses[7 * i + 5] = rotation.getZ();
            poses[7 * i + 6] = rotation.getW();
        }
    }

    @Override
    public double meanHeight() {
        return BoxPileSimulation.meanHeight(poses);
    }

    private <A extends PxRigidActor> A withBox(A actor, Vector3fc size) {
        PxShape shape = physics.createShape(
                new PxBoxGeometry(size.x() / 2, size.y() / 2, size.z() / 2), material, true, new PxShapeFlags((byte)
                        PxShapeFlagEnum.eSIMULATION_SHAPE.value));
        shape.setSimulationFilterData(new PxFilterData(1, 1, 0, 0));
        actor.attachShape(shape);
        return actor;
    }

    private static PxTransform pose(Vector3fc at, Quaternionfc turn) {
        return new PxTransform(new PxVec3(at.x(), at.y(), at.z()), new PxQuat(turn.x(), turn.y(), turn.z(), turn.w()));
    }
}
