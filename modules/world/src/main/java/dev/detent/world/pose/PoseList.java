package dev.detent.world.pose;

import dev.detent.tick.TickControl;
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
    private final TickControl control;
    private @Nullable Actor[] actors = {};
    private @Nullable PosePage[] pages = {};
    private int[] offsets = {};

    /** Makes an empty list. The control says which thread a caller is on. */
    public PoseList(TickControl control) {
        this.control = control;
    }

    /** Puts an actor at an index, or clears the index if it is null. The list grows as needed. */
    public void set(int index, @Nullable Actor actor) {
        if (index >= actors.length) {
            int length = index + index / 2 + 1;
            actors = Arrays.copyOf(actors, length);
            pages = Arrays.copyOf(pages, length);
            offsets = Arrays.copyOf(offsets, length);
        }
        actors[index] = actor;
        pages[index] = null;
        if (actor instanceof LocalPose pose) {
            pages[index] = pose.page();
            offsets[index] = pose.offset();
        }
    }

    /** Does what {@link Actor#drawnMatrix} does for the actor at an index. */
    public Matrix4f drawnMatrix(int index, Matrix4f dest) {
        Actor actor = actors[index];
        if (actor == null) {
            throw new IndexOutOfBoundsException("There is no actor at index " + index + ".");
        }
        PosePage page = pages[index];
        return page != null && page.hasRoot(offsets[index], actor) && control.isGameThread()
                ? page.drawnMatrix(offsets[index], dest)
                : actor.drawnMatrix(dest);
    }
}
