package dev.detent.world.pose;

import org.joml.Vector3fc;

/**
 * A component that moves its actor at a velocity, and stops at walls. Root motion drives it, and leaves the actor's
 * position to it.
 */
public interface RootMotionReceiver {
    /**
     * Sets a velocity that is added to the one that gameplay asks for. It ends by itself after some game time, so an
     * animation that is removed or disabled does not leave the actor walking.
     */
    void setRootVelocity(Vector3fc velocity, long nanos);
}
