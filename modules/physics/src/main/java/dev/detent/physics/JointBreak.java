package dev.detent.physics;

import java.util.Optional;

/**
 * The breaking of a joint. Only the SDK implements it. Its values never change, so it may be kept; {@link Body} says
 * which threads may use its bodies.
 */
public interface JointBreak {
    /** The joint, as {@link Body#join} returned it, or the {@code joint} component. */
    Joint joint();

    /** The joint's first body: the one that was joined to the other. */
    Body body();

    /** Its second body; empty for a joint to the world. */
    Optional<Body> other();

    /** The force that it exerted in its last step, in newtons. */
    float force();

    /** The torque about its anchor that it exerted in its last step, in newton metres. */
    float torque();
}
