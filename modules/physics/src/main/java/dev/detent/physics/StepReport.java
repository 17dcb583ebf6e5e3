package dev.detent.physics;

import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/**
 * Takes the outcome of one step, during {@link Simulation#step} and on its thread. Only the SDK implements it. It
 * copies its arguments, so a backend can use the same vectors for every body.
 *
 * <p>Touches come before the step's moves. They are between whole bodies, named in either order. Each pair begins and
 * ends in turn. Sleep ends nothing, and the touches of a body that is removed end without a report.
 */
public interface StepReport {
    /**
     * Reports a dynamic body that is awake, once in a step. One that is not reported is taken to be at rest.
     *
     * @param position of the body's origin
     * @param velocity of its centre of mass
     */
    void moved(BodyId id, Vector3fc position, Quaternionfc rotation, Vector3fc velocity, Vector3fc angularVelocity);

    /**
     * Reports that two solid bodies have begun to touch, of which at least one is dynamic and at least one is watched.
     *
     * @param normal of unit length, pointing from the second body to the first
     */
    void contactBegan(BodyId first, BodyId second, Vector3fc point, Vector3fc normal);

    /** Reports that a dynamic or kinematic body, itself no trigger, has begun to overlap a trigger, watched or not. */
    void triggerEntered(BodyId trigger, BodyId visitor);

    /** Reports the end of a contact or of a trigger's overlap. */
    void separated(BodyId first, BodyId second);

    /** Reports that a fixed capacity was too small, in words that tell the user which option to raise. */
    void overflowed(String message);
}
