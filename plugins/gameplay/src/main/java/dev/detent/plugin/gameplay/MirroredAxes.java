package dev.detent.plugin.gameplay;

import dev.detent.world.Actor;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Corrects rotations for a mirrored actor. A negative scale reverses some of its axes, but its rotation does not show
 * that.
 */
final class MirroredAxes {
    private MirroredAxes() {}

    /** Fills {@code dest} with -1 for each reversed axis of an actor and 1 for the others, and returns it. */
    static Vector3f signs(Actor actor, Vector3f dest) {
        actor.scale(dest);
        return dest.set(Math.signum(dest.x), Math.signum(dest.y), Math.signum(dest.z));
    }

    /**
     * Converts a mirrored camera's rotation to that of its view, or back. A camera looks down its own -Z with its own
     * +Y up, so where either is reversed the two differ by a half turn.
     */
    static Quaternionf flipForView(Quaternionf rotation, Vector3f signs) {
        if (signs.y < 0) {
            return signs.z < 0 ? rotation.mul(1, 0, 0, 0) : rotation.mul(0, 0, 1, 0);
        }
        return signs.z < 0 ? rotation.mul(0, 1, 0, 0) : rotation;
    }

    /** Makes a rotation its mirror image. */
    static Quaternionf mirror(Quaternionf rotation, Vector3f signs) {
        return rotation.set(
                rotation.x * signs.y * signs.z,
                rotation.y * signs.x * signs.z,
                rotation.z * signs.x * signs.y,
                rotation.w);
    }
}
