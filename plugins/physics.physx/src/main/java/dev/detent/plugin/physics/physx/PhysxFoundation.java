package dev.detent.plugin.physics.physx;

import dev.detent.plugin.physics.physx.body.NativeMemory;
import dev.detent.plugin.physics.physx.body.PhysxOptions;
import dev.detent.plugin.physics.physx.seam.ContactModifier;
import physx.PxTopLevelFunctions;
import physx.common.PxCpuDispatcher;
import physx.common.PxDefaultAllocator;
import physx.common.PxErrorCallbackImpl;
import physx.common.PxErrorCodeEnum;
import physx.common.PxFoundation;
import physx.common.PxTolerancesScale;
import physx.physics.PxBroadPhaseTypeEnum;
import physx.physics.PxPhysics;
import physx.physics.PxScene;
import physx.physics.PxSceneDesc;
import physx.physics.PxSceneFlagEnum;
import physx.physics.PxSceneFlags;
import physx.physics.PxSimulationEventCallback;
import physx.physics.PxSolverTypeEnum;
import physx.support.PxArray_PxActorPtr;
import physx.support.SupportFunctions;

/** PhysX's global objects. It allows one foundation in a process, so all engines share this and none releases it. */
final class PhysxFoundation {
    static final PhysxFoundation INSTANCE = new PhysxFoundation();

    /** Slower contacts do not bounce, which lets a bouncing body come to rest. In metres a second. */
    private static final float BOUNCE_THRESHOLD = 0.5f;

    final PxTolerancesScale tolerances = new PxTolerancesScale();
    final PxPhysics physics;

    private PhysxFoundation() {
        int version = PxTopLevelFunctions.getPHYSICS_VERSION();
        if (version >>> Short.SIZE != NativeMemory.VERSION) {
            throw new IllegalStateException("The physx backend needs PhysX 5.4, as physx-jni 2.4.1 has it.");
        }
        PxFoundation foundation =
                PxTopLevelFunctions.CreateFoundation(version, new PxDefaultAllocator(), new ErrorLogger());
        if (foundation == null) {
            throw new IllegalStateException("Other code in this JVM has started PhysX, which allows only one user.");
        }
        physics = PxTopLevelFunctions.CreatePhysics(version, foundation, tolerances);
    }

    PxScene createScene(
            PhysxOptions options,
            PxCpuDispatcher dispatcher,
            PxSimulationEventCallback callback,
            ContactModifier modifier) {
        PxSceneDesc description = new PxSceneDesc(tolerances);
        description.setCpuDispatcher(dispatcher);
        description.setSimulationEventCallback(callback);
        modifier.installIn(description);
        description.setFilterShader(PxTopLevelFunctions.DefaultFilterShader());
        description.setSolverType(
                options.solver() == PhysxOptions.SolverType.TGS ? PxSolverTypeEnum.eTGS : PxSolverTypeEnum.ePGS);
        description.setBroadPhaseType(PxBroadPhaseTypeEnum.eABP);
        description.setBounceThresholdVelocity(BOUNCE_THRESHOLD);
        // The query trees keep their default update mode: if commits are deferred, their rebuild uses freed memory.
        PxSceneFlags flags = description.getFlags();
        flags.raise(PxSceneFlagEnum.eENABLE_ACTIVE_ACTORS);
        flags.raise(PxSceneFlagEnum.eEXCLUDE_KINEMATICS_FROM_ACTIVE_ACTORS);
        flags.raise(PxSceneFlagEnum.eENABLE_CCD);
        PxScene scene = physics.createScene(description);
        description.destroy();
        return scene;
    }

    /**
     * Lists the addresses of the actors that the last step moved, in {@code dest} or a larger array, ending with a
     * zero. The binding returns every scene's list in one static array, so two engines must take turns.
     */
    synchronized long[] activeActors(PxScene scene, long[] dest) {
        PxArray_PxActorPtr actors = SupportFunctions.PxScene_getActiveActors(scene);
        int count = actors.size();
        long[] addresses = count < dest.length ? dest : new long[2 * count + 1];
        for (int i = 0; i < count; i++) {
            addresses[i] = actors.get(i).getAddress();
        }
        addresses[count] = 0;
        return addresses;
    }

    private static final class ErrorLogger extends PxErrorCallbackImpl {
        @Override
        public void reportError(PxErrorCodeEnum code, String message, String file, int line) {
            // PhysX's advice is about shapes that are within Detent's limits, and does not say which, so it is only for
            // debugging.
            boolean advice = code == PxErrorCodeEnum.eDEBUG_INFO
                    || code == PxErrorCodeEnum.eDEBUG_WARNING
                    || code == PxErrorCodeEnum.ePERF_WARNING;
            System.getLogger(PhysxFoundation.class.getPackageName())
                    .log(advice ? System.Logger.Level.DEBUG : System.Logger.Level.WARNING, "PhysX: " + message);
        }
    }
}
