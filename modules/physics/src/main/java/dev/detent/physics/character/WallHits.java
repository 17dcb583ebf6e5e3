package dev.detent.physics.character;

import dev.detent.physics.Motion;
import dev.detent.physics.step.SimulatedBody;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The surfaces that were too steep to walk up in one horizontal move, in the order in which they were hit. */
final class WallHits {
    /** Walls whose normals have a larger cosine than this face the same way. */
    private static final float SAME_FACING_COSINE = 0.999f;

    /** A steep surface, treated as vertical: its normal is horizontal, and the height is that of the contact. */
    record WallHit(SimulatedBody body, Vector3fc normal, float height) {
        /** The wall that a sweep has just hit; null if it is a flat ceiling. */
        static @Nullable WallHit of(SimulatedBody body, CharacterSweep sweep) {
            Vector3f horizontal = new Vector3f(sweep.normal.x, 0, sweep.normal.z).normalize();
            return horizontal.isFinite() ? new WallHit(body, horizontal, sweep.point.y) : null;
        }

        boolean isDynamic() {
            return body.spec().motion() == Motion.DYNAMIC;
        }
    }

    private final List<WallHit> hits = new ArrayList<>();

    void clear() {
        hits.clear();
    }

    void add(WallHit wall) {
        hits.add(wall);
    }

    boolean isEmpty() {
        return hits.isEmpty();
    }

    @Nullable
    WallHit firstDynamic() {
        for (int i = 0; i < hits.size(); i++) {
            if (hits.get(i).isDynamic()) {
                return hits.get(i);
            }
        }
        return null;
    }

    /** The first wall that another move did not hit. */
    @Nullable
    WallHit firstNotAmong(WallHits others) {
        for (int i = 0; i < hits.size(); i++) {
            if (!others.hasOneFacing(hits.get(i).normal())) {
                return hits.get(i);
            }
        }
        return null;
    }

    private boolean hasOneFacing(Vector3fc normal) {
        for (int i = 0; i < hits.size(); i++) {
            if (hits.get(i).normal().dot(normal) > SAME_FACING_COSINE) {
                return true;
            }
        }
        return false;
    }
}
