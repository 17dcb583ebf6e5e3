package dev.detent.world.pose;

import dev.detent.tick.api.host.CallerCheck;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * An actor's place in a {@link PosePage}, with the shortest ways to read and write its pose there. Actors extend it
 * rather than hold one, which saves a cache miss on every access.
 */
public abstract class StoredPose {
    PosePage page;

    /** Its index in the page. A char has no sign, which saves the JIT compiler a test. */
    char index;

    @SuppressWarnings("NullAway.Init") // Nothing sees a pose before it has a slot.
    StoredPose() {}

    /** Takes a slot of the store, until {@link #freeSlot}. Its values are undefined until they are first written. */
    protected final void takeSlot(PoseStore store) {
        int slot = store.allocate();
        page = store.pageOf(slot);
        index = (char) PoseStore.indexInPage(slot);
    }

    /** Its number in the store. It has no meaning once the actor has ended. */
    public final int slot() {
        return page.firstSlot + index;
    }

    /** Tells what the calling thread may do. */
    protected final CallerCheck callers() {
        return page.callers;
    }

    /** Whether the caller is the game thread, and has no declaration to keep to. */
    protected final boolean isUnrestrictedCaller() {
        return page.callers.isUnrestricted();
    }

    /** Whether the caller may move it, and a move has nothing to do but write the pose. */
    protected final boolean isPlainMove() {
        PosePage own = page;
        return own.callers.isUnrestricted() && own.flags[index] == 0;
    }

    /** Like {@link #isPlainMove}, for a move that does not concern the actor's own listeners or its drawn pose. */
    protected final boolean isPlainSimulatedMove() {
        PosePage own = page;
        return own.callers.isUnrestricted() && !own.has(index, PosePage.DEAD | PosePage.CHILD | PosePage.PARENT);
    }

    /** Reads the local position. */
    protected final Vector3f readPosition(PoseView view, Vector3f dest) {
        float[] values = page.positions.values(view);
        int at = 3 * index;
        return dest.set(values[at], values[at + 1], values[at + 2]);
    }

    /** Reads the local rotation. */
    protected final Quaternionf readRotation(PoseView view, Quaternionf dest) {
        float[] values = page.rotations.values(view);
        int at = 4 * index;
        return dest.set(values[at], values[at + 1], values[at + 2], values[at + 3]);
    }

    /** Checks and writes the local position, in a plain move. */
    protected final void writePosition(Vector3fc position) {
        float x = position.x();
        float y = position.y();
        float z = position.z();
        LocalTransform.requireFinite(this, x, y, z);
        write(page.positions, x, y, z);
    }

    /** Checks, normalises and writes the local rotation, in a plain move. */
    protected final void writeRotation(Quaternionfc rotation) {
        float x = rotation.x();
        float y = rotation.y();
        float z = rotation.z();
        float w = rotation.w();
        float factor = LocalTransform.normalizingFactor(this, x, y, z, w);
        writeRotation(x * factor, y * factor, z * factor, w * factor);
    }

    /** Writes the local position and rotation, or neither, in a plain move. */
    protected final void writePose(Vector3fc position, Quaternionfc rotation) {
        LocalTransform.requireFinite(this, position.x(), position.y(), position.z());
        writeRotation(rotation);
        write(page.positions, position.x(), position.y(), position.z());
    }

    /** Multiplies the local rotation by a turn about its own axes, in a plain move. */
    protected final void writeTurn(Quaternionfc turn) {
        writeRotation(LocalTransform.multiply(readRotation(PoseView.LIVE, page.store.plainTurn), turn));
    }

    /** Fills {@code dest} with the stored values of a view. */
    protected final LocalTransform load(PoseView view, LocalTransform dest) {
        readPosition(view, dest.position);
        readRotation(view, dest.rotation);
        float[] scales = page.scales.values(view);
        dest.scale.set(scales[3 * index], scales[3 * index + 1], scales[3 * index + 2]);
        dest.changed = 0;
        return dest;
    }

    /** Writes some parts of a transform. Default values give no column an array of its own. */
    final void write(LocalTransform local, int parts) {
        if ((parts & LocalTransform.POSITION) != 0) {
            write(page.positions, local.position.x, local.position.y, local.position.z);
        }
        Quaternionf turn = local.rotation;
        if ((parts & LocalTransform.ROTATION) != 0 && !(page.rotations.hasOnlyDefaults() && turn.equals(0, 0, 0, 1))) {
            writeRotation(turn.x, turn.y, turn.z, turn.w);
        }
        Vector3f scale = local.scale;
        if ((parts & LocalTransform.SCALE) != 0 && !(page.scales.hasOnlyDefaults() && scale.equals(1, 1, 1))) {
            write(page.scales, scale.x, scale.y, scale.z);
        }
    }

    /** Gives up its slot, and moves its values to a page that only dead actors use. No worker may be reading it. */
    final void freeSlot() {
        PoseStore store = page.store;
        PosePage old = page;
        int oldIndex = index;
        PosePage next = store.pageForFinalPose();
        PoseEditor editor = store.editor();
        LocalTransform last = load(PoseView.LIVE, editor.local);
        page = next;
        index = (char) store.takeFinalIndex();
        write(last, LocalTransform.POSITION | LocalTransform.ROTATION | LocalTransform.SCALE);
        next.flags[index] = (byte) (old.flags[oldIndex] & ~PosePage.DRAWN);
        store.release(old, oldIndex);
    }

    private void write(PoseColumn column, float x, float y, float z) {
        float[] values = column.writable();
        int at = 3 * index;
        values[at] = x;
        values[at + 1] = y;
        values[at + 2] = z;
    }

    private void writeRotation(float x, float y, float z, float w) {
        float[] values = page.rotations.writable();
        int at = 4 * index;
        values[at] = x;
        values[at + 1] = y;
        values[at + 2] = z;
        values[at + 3] = w;
    }
}
