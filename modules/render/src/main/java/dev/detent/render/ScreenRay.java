package dev.detent.render;

import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The points of the world that one point of the picture shows. Immutable, and safe on any thread.
 *
 * @param origin where it starts: at the camera or, if that is orthographic, in the plane through the camera
 * @param direction a unit vector
 */
public record ScreenRay(Vector3fc origin, Vector3fc direction) {
    /** It copies the vectors. */
    public ScreenRay {
        origin = new Vector3f(origin);
        direction = new Vector3f(direction);
    }

    /** Where it crosses the level plane at a height, such as the ground; empty if it never does. */
    public Optional<Vector3f> atHeight(float y) {
        float distance = (y - origin.y()) / direction.y();
        Vector3f point = origin.fma(distance, direction, new Vector3f()).setComponent(1, y);
        return distance >= 0 && point.isFinite() ? Optional.of(point) : Optional.empty();
    }
}
