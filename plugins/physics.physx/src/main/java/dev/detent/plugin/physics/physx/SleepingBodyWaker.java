package dev.detent.plugin.physics.physx;

import dev.detent.physics.HandleTable;
import dev.detent.physics.Motion;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import physx.common.PxBounds3;
import physx.geometry.PxGeometry;
import physx.physics.PxScene;

/** The scenery that has appeared, jumped or changed its shape since the last step. PhysX lets bodies there sleep on. */
final class SleepingBodyWaker {
    /** Takes in the bodies that rest against the scenery. In metres. */
    private static final float MARGIN = 0.02f;

    /** Bounds beyond this many are merged, so that a sleeper is ruled out quickly however much has changed. */
    private static final int MAX_BOUNDS = 16;

    private final HandleTable<PhysxBody> bodies;
    private final MeshCooking cooking;
    private final SceneryLookup index;
    private final PhysxJoints joints;
    private final Set<PhysxBody> changed = new HashSet<>();
    private final List<Bounds> bounds = new ArrayList<>();

    SleepingBodyWaker(HandleTable<PhysxBody> bodies, MeshCooking cooking, SceneryLookup index, PhysxJoints joints) {
        this.bodies = bodies;
        this.cooking = cooking;
        this.index = index;
        this.joints = joints;
    }

    /** Takes in scenery where it is now. */
    void sceneryChanged(PhysxBody scenery) {
        changed.add(scenery);
        Bounds added = Bounds.of(scenery);
        if (bounds.size() < MAX_BOUNDS) {
            bounds.add(added);
        } else {
            bounds.get(MAX_BOUNDS - 1).include(added);
        }
    }

    /** Wakes the sleepers that it touches, and starts afresh. */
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
        return bounds.stream().anyMatch(Bounds.of(body)::overlaps);
    }

    private boolean touches(PxScene scene, PhysxBody body) {
        for (ColliderPart part : body.parts) {
            part.cachePose();
            PxGeometry grown = cooking.inflatedGeometry(part.shape, MARGIN);
            List<ColliderPart> near = index.overlapping(scene, grown, cooking.inflatedPose(part, MARGIN));
            grown.destroy();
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

    private record Bounds(Vector3f min, Vector3f max) {
        static Bounds of(PhysxBody body) {
            PxBounds3 bounds = body.actor.getWorldBounds();
            return new Bounds(
                    NativeArguments.read(bounds.getMinimum(), new Vector3f()).sub(MARGIN, MARGIN, MARGIN),
                    NativeArguments.read(bounds.getMaximum(), new Vector3f()).add(MARGIN, MARGIN, MARGIN));
        }

        void include(Bounds other) {
            min.min(other.min);
            max.max(other.max);
        }

        boolean overlaps(Bounds other) {
            return Intersectionf.testAabAab(min, max, other.min, other.max);
        }
    }
}
