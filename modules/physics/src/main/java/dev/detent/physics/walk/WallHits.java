package dev.detent.physics.walk;

import dev.detent.physics.Motion;
import dev.detent.physics.step.Track;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** What was too steep to walk up in one sideways move, in the order in which it was met. */
final class WallHits {
    /** Walls whose normals have a larger cosine than this face the same way. */
    private static final float ALIKE = 0.999f;

    /** A steep surface taken as upright: its normal is level, and the height is that of the contact. */
    record Wall(Track body, Vector3fc normal, float height) {
        /** The wall that a feeler has just met; null if that is a flat ceiling. */
        static @Nullable Wall of(Track body, Feeler feeler) {
            Vector3f level = new Vector3f(feeler.normal.x, 0, feeler.normal.z).normalize();
            return level.isFinite() ? new Wall(body, level, feeler.point.y) : null;
        }

        boolean isDynamic() {
            return body.spec().motion() == Motion.DYNAMIC;
        }
    }

    private final List<Wall> met = new ArrayList<>();

    void clear() {
        met.clear();
    }

    void add(Wall wall) {
        met.add(wall);
    }

    boolean isEmpty() {
        return met.isEmpty();
    }

    @Nullable
    Wall firstDynamic() {
        for (int i = 0; i < met.size(); i++) {
            if (met.get(i).isDynamic()) {
                return met.get(i);
            }
        }
        return null;
    }

    /** The first wall that another move did not meet. */
    @Nullable
    Wall firstNotAmong(WallHits others) {
        for (int i = 0; i < met.size(); i++) {
            if (!others.hasOneFacing(met.get(i).normal())) {
                return met.get(i);
            }
        }
        return null;
    }

    private boolean hasOneFacing(Vector3fc normal) {
        for (int i = 0; i < met.size(); i++) {
            if (met.get(i).normal().dot(normal) > ALIKE) {
                return true;
            }
        }
        return false;
    }
}
