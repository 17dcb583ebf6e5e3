package dev.detent.physics;

import dev.detent.world.Component;

/**
 * A joint, made by {@link Body#join} or as the {@code joint} component. It is destroyed when either of its bodies is
 * destroyed or removed, and has no effect while one of them is in a hidden level, or neither is dynamic. Only the SDK
 * implements it. For the game thread; changes wait for the next START_PHYSICS.
 */
public interface Joint extends Component {
    /** What it was made from, with the motor as last set. */
    JointSpec spec();

    /** A hinge's angle or a ball joint's swing in radians, or a slider's offset or a distance in metres; else zero. */
    float position();

    /**
     * Sets a hinge's or a slider's motor, as {@link JointSpec#withMotor} does.
     *
     * @throws IllegalStateException if the joint is gone
     */
    void setMotor(float speed, float maxTorque);

    /** False once it has broken, or it or one of its bodies is destroyed or removed. */
    boolean isAlive();

    /** Whether it has broken under its load. */
    boolean isBroken();

    /**
     * Adds a listener for its breaking. A component that implements {@link JointListener} hears of the joints of its
     * own actor's body without this call.
     */
    void addListener(JointListener listener);

    /** Like {@link #addListener(JointListener)}, for a lambda or method reference, which can then be saved. */
    default void addListener(SerializableJointListener listener) {
        addListener((JointListener) listener);
    }

    /** Removes a listener, if it is there. */
    void removeListener(JointListener listener);

    /**
     * Removes the joint. It does nothing if the joint has broken, or was destroyed with one of its bodies.
     *
     * @throws IllegalStateException if it is called a second time
     */
    void destroy();
}
