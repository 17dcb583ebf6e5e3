package dev.detent.physics;

import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/**
 * Takes the outcome of one step, during {@link Simulation#step} and on its thread. Only the SDK implements it. It
 * copies its arguments, so a backend can use the same vectors for every body.
 */
public interface StepReport {
    /** Reports a dynamic body that is awake, once in a step. One that is not reported is taken to be at rest. */
    void moved(BodyId id, Vector3fc position, Quaternionfc rotation, Vector3fc velocity, Vector3fc angularVelocity);

    /** Reports that a fixed capacity was too small, in words that tell the user which option to raise. */
    void overflowed(String message);
}
