package dev.detent.render;

import org.joml.Vector3fc;

/**
 * Fog that thickens with distance and with depth. Of a lit surface's colour, the share {@code (1 - smoothstep(near,
 * far, distance from the eye)) * smoothstep(bottom, top, y)} is left, and the rest is the fog's.
 * Only the SDK implements it. Safe on any thread.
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

    /** The height at which it begins; more than {@link #bottom}. */
    float top();
}
