package dev.detent.physics;

import org.joml.Vector3fc;

/**
 * Receives the hits of a ray or a sweep, during the query and on its thread. Only the SDK implements it. It copies its
 * arguments, and does the sorting, so hits may come in any order and a body may come more than once.
 */
public interface QueryReport {
    /**
     * Reports a hit.
     *
     * @param distance how far along the ray or sweep; for a swept shape that overlaps the body at the start, minus the
     *     depth
     * @param point on the body's surface
     * @param normal of unit length, pointing out of the body; for an overlap at the start, the shortest way out
     */
    void hit(BodyId body, float distance, Vector3fc point, Vector3fc normal);

    /**
     * The distance beyond which no more hits are wanted. It is never negative, and only shrinks as hits are reported: a
     * query for the nearest body has no use for those behind it. A backend may ignore this, but is faster if it goes
     * from near to far and skips what lies beyond. Every hit up to and at the last value must still be reported.
     */
    default float reach() {
        return Float.POSITIVE_INFINITY;
    }
}
