package dev.detent.world.pose;

import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * An actor's position, rotation and scale relative to its parent, stored in a {@link PosePage}. The writing methods
 * refuse values that would break the simulation, such as NaN.
 */
public class LocalPose {
    private static final int ROTATION = 3;
    private static final int SCALE = 7;

    private final PosePage page;
    private int offset;

    /** A copy of the last values, which a dead actor reads once its slot is freed. Null until then. */
    private float @Nullable [] finalValues;

    /** Takes a slot of the store, until {@link #freeSlot}. */
    protected LocalPose(PoseStore store) {
        PoseStore.PoseSlot slot = store.allocate();
        page = slot.page();
        offset = slot.offset();
    }

    /** Frees the slot, and keeps a copy of the values for reading. Nothing may write the pose afterwards. */
    protected final void freeSlot(PoseStore store) {
        page.setRoot(offset, null);
        page.resetDrawn(offset);
        store.release(new PoseStore.PoseSlot(page, offset));
        finalValues = Arrays.copyOfRange(page.live, offset, offset + PosePage.FLOATS_PER_POSE);
        offset = 0;
    }

    /** Copies the live values to the published views, for an actor that is spawned between two publications. */
    protected final void publish() {
        if (finalValues == null) {
            page.publishOne(offset);
        }
    }

    /** Reads the position. */
    protected final Vector3f readPosition(PoseView view, Vector3f dest) {
        float[] values = values(view);
        return dest.set(values[offset], values[offset + 1], values[offset + 2]);
    }

    /** Reads the rotation. */
    protected final Quaternionf readRotation(PoseView view, Quaternionf dest) {
        float[] values = values(view);
        int at = offset + ROTATION;
        return dest.set(values[at], values[at + 1], values[at + 2], values[at + 3]);
    }

    /** Reads the scale. */
    protected final Vector3f readScale(PoseView view, Vector3f dest) {
        float[] values = values(view);
        int at = offset + SCALE;
        return dest.set(values[at], values[at + 1], values[at + 2]);
    }

    /** Reads all three as a matrix. */
    protected final Matrix4f readMatrix(PoseView view, Matrix4f dest) {
        float[] v = values(view);
        int at = offset;
        return dest.translationRotateScale(
                v[at], v[at + 1], v[at + 2], v[at + 3], v[at + 4], v[at + 5], v[at + 6], v[at + 7], v[at + 8],
                v[at + 9]);
    }

    /** Multiplies an affine matrix by the live scale, from the right. */
    protected final void appendScale(Matrix4f dest) {
        float[] values = values(PoseView.LIVE);
        int at = offset + SCALE;
        dest.scale(values[at], values[at + 1], values[at + 2]);
    }

    /** Multiplies an affine matrix by the live pose, from the right, without allocating. */
    protected final void appendPose(Matrix4f dest) {
        float[] values = values(PoseView.LIVE);
        int at = offset + ROTATION;
        float x = values[at];
        float y = values[at + 1];
        float z = values[at + 2];
        float w = values[at + 3];
        dest.translate(values[offset], values[offset + 1], values[offset + 2])
                .mul3x3(
                        1 - 2 * (y * y + z * z),
                        2 * (x * y + z * w),
                        2 * (x * z - y * w),
                        2 * (x * y - z * w),
                        1 - 2 * (x * x + z * z),
                        2 * (y * z + x * w),
                        2 * (x * z + y * w),
                        2 * (y * z - x * w),
                        1 - 2 * (x * x + y * y));
        appendScale(dest);
    }

    /** Writes the position. */
    protected final void writePosition(Vector3fc position) {
        requireFinite(position);
        write(offset, position);
    }

    /** Writes the position and the rotation, or neither. */
    protected final void writePose(Vector3fc position, Quaternionfc rotation) {
        requireFinite(position);
        writeRotation(rotation);
        write(offset, position);
    }

    /** Saves the values for {@link #undoMove}. The copy is valid until the next call of this on any pose. */
    protected final void saveForUndo() {
        System.arraycopy(page.live, offset, page.undoBuffer, 0, PosePage.FLOATS_PER_POSE);
    }

    /** Undoes the writes since {@link #saveForUndo}. */
    protected final void undoMove() {
        System.arraycopy(page.undoBuffer, 0, page.live, offset, PosePage.FLOATS_PER_POSE);
    }

    /** Writes the scale. */
    protected final void writeScale(Vector3fc scale) {
        if (!scale.isFinite() || scale.x() == 0 || scale.y() == 0 || scale.z() == 0) {
            throw invalidMove("a scale must be finite and have no part that is zero", scale.x(), scale.y(), scale.z());
        }
        write(offset + SCALE, scale);
    }

    /** Writes the rotation, normalised. */
    protected final void writeRotation(Quaternionfc rotation) {
        writeRotation(rotation.x(), rotation.y(), rotation.z(), rotation.w());
    }

    private void writeRotation(float x, float y, float z, float w) {
        float lengthSquared = x * x + y * y + z * z + w * w;
        float scale = 1;
        // Rounding drifts slowly, so most writes can skip the square root; a NaN fails the test and is caught inside.
        if (!(Math.abs(lengthSquared - 1) < 1e-6f)) {
            if (!(lengthSquared > 0 && Float.isFinite(lengthSquared))) {
                throw invalidMove("a rotation must be finite and not zero", x, y, z, w);
            }
            scale = (float) (1 / Math.sqrt(lengthSquared));
        }
        float[] values = page.live;
        int at = offset + ROTATION;
        values[at] = x * scale;
        values[at + 1] = y * scale;
        values[at + 2] = z * scale;
        values[at + 3] = w * scale;
        page.dirty = true;
    }

    /** Multiplies the rotation by a turn about its own axes. */
    protected final void rotateLocal(Quaternionfc turn) {
        float[] values = page.live;
        int at = offset + ROTATION;
        float x = values[at];
        float y = values[at + 1];
        float z = values[at + 2];
        float w = values[at + 3];
        writeRotation(
                w * turn.x() + x * turn.w() + y * turn.z() - z * turn.y(),
                w * turn.y() - x * turn.z() + y * turn.w() + z * turn.x(),
                w * turn.z() + x * turn.y() - y * turn.x() + z * turn.w(),
                w * turn.w() - x * turn.x() - y * turn.y() - z * turn.z());
    }

    final boolean isScaled(PoseView view) {
        float[] values = values(view);
        int at = offset + SCALE;
        return values[at] != 1 || values[at + 1] != 1 || values[at + 2] != 1;
    }

    final int scaleFlags(PoseView view) {
        float[] values = values(view);
        int at = offset + SCALE;
        return InheritedScale.flags(values[at], values[at + 1], values[at + 2]);
    }

    final void mulScale(PoseView view, Vector3f dest) {
        float[] values = values(view);
        int at = offset + SCALE;
        dest.mul(values[at], values[at + 1], values[at + 2]);
    }

    final void premulRotation(PoseView view, Quaternionf dest) {
        float[] values = values(view);
        int at = offset + ROTATION;
        dest.premul(values[at], values[at + 1], values[at + 2], values[at + 3]);
    }

    final PosePage page() {
        return page;
    }

    /** The pose's index in the page's arrays. It means nothing after {@link #freeSlot}. */
    final int offset() {
        return offset;
    }

    final boolean hasDrawn() {
        return finalValues == null && page.hasDrawn(offset);
    }

    private void requireFinite(Vector3fc position) {
        if (!position.isFinite()) {
            throw invalidMove("a position must be finite", position.x(), position.y(), position.z());
        }
    }

    private void write(int at, Vector3fc vector) {
        float[] values = page.live;
        values[at] = vector.x();
        values[at + 1] = vector.y();
        values[at + 2] = vector.z();
        page.dirty = true;
    }

    private float[] values(PoseView view) {
        return finalValues != null ? finalValues : page.values(view);
    }

    private IllegalArgumentException invalidMove(String rule, float... values) {
        return new IllegalArgumentException(
                "Cannot move " + this + ": " + rule + ", but is " + Arrays.toString(values) + ".");
    }
}
