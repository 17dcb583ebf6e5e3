package dev.detent.plugin.physics.physx.body;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The surface of a box, hull or mesh of scenery in world space, as seam correction sees it. */
public interface SceneryPiece {
    ColliderPart part();

    /** Whether a point is inside it, or within the tolerance for flush surfaces. A mesh has no inside. */
    boolean contains(Vector3dc point);

    /**
     * Finds its surface along a line, as seen from the side that {@code up} points to.
     *
     * @param below how far below the point the surface may lie
     * @param above how far above
     * @param normal receives the surface's normal
     * @return the surface's height above the point, or NaN if there is none in range or something else lies between
     */
    double surfaceAlong(Vector3dc point, Vector3dc up, double below, double above, Vector3d normal);
}
