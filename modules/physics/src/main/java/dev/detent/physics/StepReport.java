package dev.detent.physics;

import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/**
 * Receives the results of one step, during {@link Simulation#step} and on its thread. Only the SDK implements it. It
 * copies its arguments, so a backend can use the same vectors for every body.
 *
 * <p>A touch is a contact or a trigger's overlap. Report all of a step's touches before its moves. A touch is between
 * two whole bodies, named in either order, and each pair's beginnings and ends alternate. Falling asleep does not end a
 * touch. Do not report the ends of a removed body's touches.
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

    /**
     * Reports that a dynamic or kinematic body, which is not itself a trigger, has begun to overlap a trigger, watched
     * or not.
     */
    void triggerEntered(BodyId trigger, BodyId visitor);

    /** Reports the end of a contact or of a trigger's overlap. */
    void separated(BodyId first, BodyId second);

    /** Reports that a fixed capacity was too small, in words that tell the user which option to raise. */
    void overflowed(String message);
}
