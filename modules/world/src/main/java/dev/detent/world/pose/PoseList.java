package dev.detent.world.pose;

import dev.detent.world.Actor;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * A list of actors whose drawn poses can be read quickly, thousands in each frame. It remembers where each pose is
 * stored, which saves the cache miss of reading the actor. For a child, or for an actor whose pose slot has been freed,
 * it asks the actor instead.
 */
public final class PoseList {
    private @Nullable Actor[] actors = {};
    private @Nullable PosePage[] pages = {};
    private char[] indexesInPage = {};
    private int[] generations = {};

    /** Puts an actor at an index, or clears the index if it is null. The list grows as needed. */
    public void set(int index, @Nullable Actor actor) {
        if (index >= actors.length) {
            int length = index + index / 2 + 1;
            actors = Arrays.copyOf(actors, length);
            pages = Arrays.copyOf(pages, length);
            indexesInPage = Arrays.copyOf(indexesInPage, length);
            generations = Arrays.copyOf(generations, length);
        }
        actors[index] = actor;
        pages[index] = null;
        if (actor instanceof StoredPose pose && !pose.page.holdsFinalPoses()) {
            pages[index] = pose.page;
            indexesInPage[index] = pose.index;
            generations[index] = pose.page.generations[pose.index];
        }
    }

    /** Does what {@link Actor#drawnMatrix} does for the actor at an index. */
    public Matrix4f drawnMatrix(int index, Matrix4f dest) {
        PosePage page = pages[index];
        int at = indexesInPage[index];
        if (page != null
                && page.callers.isUnrestricted()
                && page.generations[at] == generations[index]
                && !page.has(at, PosePage.CHILD)) {
            return page.drawn.matrix(at, dest);
        }
        Actor actor = actors[index];
        if (actor == null) {
            throw new IndexOutOfBoundsException("There is no actor at index " + index + ".");
        }
        return actor.drawnMatrix(dest);
    }
}
