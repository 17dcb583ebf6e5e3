package dev.detent.physics.character;

import dev.detent.physics.Motion;
import dev.detent.physics.step.SimulatedBody;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A character's hit on a surface that is too steep to walk up, which is treated as a vertical wall.
 *
 * @param normal made horizontal
 * @param height that of the contact point
 */
record WallHit(SimulatedBody body, Vector3fc normal, float height) {
    /** The wall that a sweep has just hit; null if it is a flat ceiling. */
    static @Nullable WallHit of(SimulatedBody body, CharacterSweep sweep) {
        Vector3f horizontal = new Vector3f(sweep.normal.x, 0, sweep.normal.z).normalize();
        return horizontal.isFinite() ? new WallHit(body, horizontal, sweep.point.y) : null;
    }

    boolean isDynamic() {
        return body.spec().motion() == Motion.DYNAMIC;
    }

    /** Whether one of some walls faces almost the same way. */
    boolean facesLikeAnyOf(List<WallHit> others) {
        for (int i = 0; i < others.size(); i++) {
            if (others.get(i).normal.dot(normal) > 0.999f) {
                return true;
            }
        }
        return false;
    }
}
