package dev.detent.world;

/**
 * Some components from {@link World#forEachChunk}, with their actors' poses in dense arrays. Whatever the action
 * changes in those arrays is written to the actors when it returns, as a move. If it throws, or leaves a value that
 * is not finite, nothing of this chunk is written. Only the SDK implements it. It is valid during the action, on the
 * game thread.
 *
 * @param <T> the type that was asked for
 */
public interface ComponentChunk<T> {
    /** The number of components. The arrays may be longer than they need to be. */
    int size();

    /** The component at an index. */
    T component(int index);

    /** The actor of the component at an index. */
    Actor actor(int index);

    /** The actors' positions in world space. The one at {@code index} has x, y and z from {@code 3 * index} on. */
    float[] positions();

    /** The actors' rotations in world space. The one at {@code index} has x, y, z and w from {@code 4 * index} on. */
    float[] rotations();
}
