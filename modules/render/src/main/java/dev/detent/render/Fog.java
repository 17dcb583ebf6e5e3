package dev.detent.render;

import org.joml.Vector3fc;

/**
 * Distance fog and height fog. A lit surface keeps the fraction {@code (1 - smoothstep(near, far, distance)) *
 * smoothstep(bottom, top, y)} of its colour, where the distance is from the eye, and the rest is the fog's colour. Only
 * the SDK implements it. Safe on any thread.
 */
public interface Fog {
    /** Its linear colour. */
    Vector3fc color();

    /** The distance at which it begins. */
    float near();

    /** The distance from which it hides everything; more than {@link #near}. */
    float far();

    /** The height below which it hides everything. */
    float bottom();

    /** The height above which there is no height fog; more than {@link #bottom}. */
    float top();
}
