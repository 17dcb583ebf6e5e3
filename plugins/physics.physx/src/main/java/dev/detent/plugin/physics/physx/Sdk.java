package dev.detent.plugin.physics.physx;

import physx.PxTopLevelFunctions;
import physx.common.PxDefaultAllocator;
import physx.common.PxErrorCallbackImpl;
import physx.common.PxErrorCodeEnum;
import physx.common.PxFoundation;
import physx.common.PxTolerancesScale;
import physx.physics.PxPhysics;
import physx.physics.PxScene;
import physx.support.PxArray_PxActorPtr;
import physx.support.SupportFunctions;

/** PhysX allows one foundation in a process, so all engines share this one, and it is never released. */
final class Sdk {
    static final Sdk INSTANCE = new Sdk();

    final PxTolerancesScale tolerances = new PxTolerancesScale();
    final PxPhysics physics;

    private Sdk() {
        int version = PxTopLevelFunctions.getPHYSICS_VERSION();
        PxFoundation foundation = PxTopLevelFunctions.CreateFoundation(version, new PxDefaultAllocator(), new Log());
        if (foundation == null) {
            throw new IllegalStateException("Other code in this JVM has started PhysX, which allows only one user.");
        }
        physics = PxTopLevelFunctions.CreatePhysics(version, foundation, tolerances);
    }

    /**
     * Lists the tags of the bodies that the last step moved, in {@code dest} or a larger array, ending with a zero.
     * The binding returns every scene's list in one static array, so two engines must take turns.
     */
    synchronized int[] activeTags(PxScene scene, int[] dest) {
        PxArray_PxActorPtr actors = SupportFunctions.PxScene_getActiveActors(scene);
        int count = actors.size();
        int[] tags = count < dest.length ? dest : new int[2 * count + 1];
        for (int i = 0; i < count; i++) {
            tags[i] = (int) actors.get(i).getUserData().getAddress();
        }
        tags[count] = 0;
        return tags;
    }

    private static final class Log extends PxErrorCallbackImpl {
        @Override
        public void reportError(PxErrorCodeEnum code, String message, String file, int line) {
            System.getLogger(Sdk.class.getPackageName()).log(System.Logger.Level.WARNING, "PhysX: " + message);
        }
    }
}
