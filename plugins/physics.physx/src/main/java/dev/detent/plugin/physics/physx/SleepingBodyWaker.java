package dev.detent.plugin.physics.physx;

import dev.detent.physics.HandleTable;
import dev.detent.physics.Motion;
import dev.detent.plugin.physics.physx.body.ColliderPart;
import dev.detent.plugin.physics.physx.body.MeshCooking;
import dev.detent.plugin.physics.physx.body.NativeMemory;
import dev.detent.plugin.physics.physx.body.PhysxBody;
import dev.detent.plugin.physics.physx.body.PhysxJoints;
import dev.detent.plugin.physics.physx.seam.SceneryLookup;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import physx.common.PxBounds3;
import physx.geometry.PxGeometry;
import physx.physics.PxScene;

/** Wakes the sleeping bodies that touch scenery which was added, teleported or reshaped. PhysX lets them sleep on. */
final class SleepingBodyWaker {
    /** In metres. It makes the bodies that only rest against the scenery count as touching. */
    private static final float MARGIN = 0.02f;

    /** Bounds beyond this many are merged, so that a sleeper is ruled out quickly however much has changed. */
    private static final int MAX_BOUNDS = 16;

    private final HandleTable<PhysxBody> bodies;
    private final MeshCooking cooking;
    private final SceneryLookup lookup;
    private final PhysxJoints joints;
    private final Set<PhysxBody> changed = new HashSet<>();
    private final List<WorldBounds> bounds = new ArrayList<>();

    SleepingBodyWaker(HandleTable<PhysxBody> bodies, MeshCooking cooking, SceneryLookup lookup, PhysxJoints joints) {
        this.bodies = bodies;
        this.cooking = cooking;
        this.lookup = lookup;
        this.joints = joints;
    }

    /** Call it when the scenery has its new pose and shape. */
    void sceneryChanged(PhysxBody scenery) {
        changed.add(scenery);
        WorldBounds added = WorldBounds.of(scenery);
        if (bounds.size() < MAX_BOUNDS) {
            bounds.add(added);
        } else {
            bounds.get(MAX_BOUNDS - 1).include(added);
        }
    }

    /** Wakes the sleeping bodies that touch the scenery which has changed since the last call. */
    void wakeTouchedBodies(PxScene scene) {
        if (changed.isEmpty()) {
            return;
        }
        bodies.forEach(body -> {
            if (body.isDynamic() && body.as(Motion.DYNAMIC).isSleeping() && isNear(body) && touches(scene, body)) {
                body.wake();
            }
        });
        changed.clear();
        bounds.clear();
    }

    private boolean isNear(PhysxBody body) {
        return bounds.stream().anyMatch(WorldBounds.of(body)::overlaps);
    }

    private boolean touches(PxScene scene, PhysxBody body) {
        for (ColliderPart part : body.parts) {
            part.cachePose();
            PxGeometry inflated = cooking.inflatedGeometry(part.shape, MARGIN);
            List<ColliderPart> near = lookup.overlapping(scene, inflated, cooking.inflatedPose(part, MARGIN));
            inflated.destroy();
            for (ColliderPart other : near) {
                if (changed.contains(other.body)
                        && body.spec.meets(other.body.spec)
                        && !joints.preventsCollision(body, other.body)) {
                    return true;
                }
            }
        }
        return false;
    }

    private record WorldBounds(Vector3f min, Vector3f max) {
        static WorldBounds of(PhysxBody body) {
            PxBounds3 bounds = body.actor.getWorldBounds();
            return new WorldBounds(
                    NativeMemory.read(bounds.getMinimum(), new Vector3f()).sub(MARGIN, MARGIN, MARGIN),
                    NativeMemory.read(bounds.getMaximum(), new Vector3f()).add(MARGIN, MARGIN, MARGIN));
        }

        void include(WorldBounds other) {
            min.min(other.min);
            max.max(other.max);
        }

        boolean overlaps(WorldBounds other) {
            return Intersectionf.testAabAab(min, max, other.min, other.max);
        }
    }
}
