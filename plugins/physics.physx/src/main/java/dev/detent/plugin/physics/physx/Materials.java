package dev.detent.plugin.physics.physx;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.BodySpec;
import java.util.HashMap;
import java.util.Map;
import physx.physics.PxCombineModeEnum;
import physx.physics.PxMaterial;
import physx.physics.PxPhysics;

/** Shares one material among equal bodies, and frees it with the last: PhysX has room for 65,535 in a process. */
final class Materials {
    private final PxPhysics physics;
    private final Map<Long, Shared> inUse = new HashMap<>();

    Materials(PxPhysics physics) {
        this.physics = physics;
    }

    PxMaterial take(BodySpec spec) {
        Shared shared = inUse.computeIfAbsent(surfaceOf(spec), surface -> create(spec));
        shared.users++;
        return shared.material;
    }

    void giveBack(BodySpec spec) {
        long surface = surfaceOf(spec);
        Shared shared = requireNonNull(inUse.get(surface));
        if (--shared.users == 0) {
            inUse.remove(surface);
            shared.material.release();
        }
    }

    private Shared create(BodySpec spec) {
        PxMaterial material = physics.createMaterial(spec.friction(), spec.friction(), spec.restitution());
        if (material == null) {
            throw new IllegalStateException("PhysX has no room for another pair of friction and restitution.");
        }
        material.setFrictionCombineMode(PxCombineModeEnum.eAVERAGE);
        material.setRestitutionCombineMode(PxCombineModeEnum.eAVERAGE);
        return new Shared(material);
    }

    /** A record would do, but linking its {@code hashCode} takes a tenth of a server's start. */
    private static long surfaceOf(BodySpec spec) {
        return (long) Float.floatToIntBits(spec.friction()) << Integer.SIZE
                | Integer.toUnsignedLong(Float.floatToIntBits(spec.restitution()));
    }

    private static final class Shared {
        final PxMaterial material;
        int users;

        Shared(PxMaterial material) {
            this.material = material;
        }
    }
}
