package dev.detent.physics;

import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Where a joint is attached on one of its two sides: a frame in the body's own space, or in the world's if there is no
 * body. Its X axis is the joint's axis. The joint's angle and offset are zero where the two frames coincide, which they
 * need not do when it is added. Immutable, and safe on any thread.
 */
public record JointEnd(@Nullable BodyId body, Vector3fc position, Quaternionfc rotation) {
    /** Copies the frame. */
    public JointEnd {
        position = new Vector3f(position);
        rotation = new Quaternionf(rotation);
    }
}
