package dev.detent.world;

import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * Actors by index, for reading the drawn poses of thousands in each frame. It reads from flat arrays, and so spares the
 * cache miss that a visit to each actor costs. Only the SDK implements it. For the game thread.
 */
public interface PoseList {
    /** Puts an actor of its world at an index, or with null empties that. The list grows as needed. */
    void set(int index, @Nullable Actor actor);

    /**
     * Does what {@link Actor#drawnMatrix} does for the actor at an index.
     *
     * @throws IndexOutOfBoundsException if there is none
     */
    Matrix4f drawnMatrix(int index, Matrix4f dest);
}
