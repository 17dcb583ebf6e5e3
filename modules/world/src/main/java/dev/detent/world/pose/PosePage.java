package dev.detent.world.pose;

import org.joml.Matrix4f;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Stores the local poses of 128 actors in flat arrays: the live values and two published copies. Publishing copies a
 * page only if it was written, so actors that stand still cost nothing. The early and late views share one buffer until
 * the late view has to differ.
 */
final class PosePage {
    static final int POSES = 128;
    static final int FLOATS_PER_POSE = 10;

    final float[] live = new float[POSES * FLOATS_PER_POSE];
    boolean dirty;

    /** One pose as it was before a move that may yet be refused. */
    final float[] undoBuffer = new float[FLOATS_PER_POSE];

    private final float[] bufferA = new float[live.length];
    private final float[] bufferB = new float[live.length];
    private float[] early = bufferA;
    private float[] late = bufferA;

    /** For each slot, the pose that uses it if that pose has no parent, and otherwise null. */
    private final @Nullable Object[] roots = new Object[POSES];

    private final boolean[] hasDrawn = new boolean[POSES];

    /** Drawn positions and rotations in world space, laid out as the live ones. Most pages never need it. */
    private float[] drawn = {};

    void setRoot(int offset, @Nullable Object owner) {
        roots[offset / FLOATS_PER_POSE] = owner;
    }

    @SuppressWarnings("ReferenceEquality") // Calling equals would read the owner, which is a cache miss.
    boolean hasRoot(int offset, Object owner) {
        return roots[offset / FLOATS_PER_POSE] == owner;
    }

    boolean hasDrawn(int offset) {
        return hasDrawn[offset / FLOATS_PER_POSE];
    }

    void setDrawn(int offset, Vector3fc position, Quaternionfc rotation) {
        if (drawn.length == 0) {
            drawn = new float[live.length];
        }
        hasDrawn[offset / FLOATS_PER_POSE] = true;
        drawn[offset] = position.x();
        drawn[offset + 1] = position.y();
        drawn[offset + 2] = position.z();
        drawn[offset + 3] = rotation.x();
        drawn[offset + 4] = rotation.y();
        drawn[offset + 5] = rotation.z();
        drawn[offset + 6] = rotation.w();
    }

    void resetDrawn(int offset) {
        hasDrawn[offset / FLOATS_PER_POSE] = false;
    }

    /** The drawn pose, or else the live one, with the live scale. */
    Matrix4f drawnMatrix(int at, Matrix4f dest) {
        float[] v = hasDrawn(at) ? drawn : live;
        return dest.translationRotateScale(
                v[at],
                v[at + 1],
                v[at + 2],
                v[at + 3],
                v[at + 4],
                v[at + 5],
                v[at + 6],
                live[at + 7],
                live[at + 8],
                live[at + 9]);
    }

    float[] values(PoseView view) {
        return view == PoseView.LIVE ? live : view == PoseView.EARLY ? early : late;
    }

    /** No any-thread function runs at this moment, so either buffer may be overwritten. */
    void publishEarly() {
        copyIfDirty(late);
        early = late;
    }

    /** Functions that started earlier may still be reading the early copy. */
    void publishLate() {
        if (dirty) {
            late = early == bufferA ? bufferB : bufferA;
            copyIfDirty(late);
        }
    }

    /** Shows a new actor's pose in every view; no running function knows its slot yet. */
    void publishOne(int offset) {
        System.arraycopy(live, offset, bufferA, offset, FLOATS_PER_POSE);
        System.arraycopy(live, offset, bufferB, offset, FLOATS_PER_POSE);
    }

    private void copyIfDirty(float[] target) {
        if (dirty) {
            System.arraycopy(live, 0, target, 0, live.length);
            dirty = false;
        }
    }
}
