package dev.detent.world.pose;

import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A local pose under a parent, read and written in world space, with an optional drawn pose. Actors extend it rather
 * than hold one, which saves a cache miss on every access.
 */
public class NestedPose extends LocalPose {
    private final @Nullable NestedPose parent;

    /** Takes a slot of the store. */
    protected NestedPose(PoseStore store, @Nullable NestedPose parent) {
        super(store);
        this.parent = parent;
        if (parent == null) {
            page().setRoot(offset(), this);
        }
    }

    /** Reads the world-space position. */
    protected final Vector3f worldPosition(PoseView view, Vector3f dest) {
        readPosition(view, dest);
        for (NestedPose above = parent; above != null; above = above.parent) {
            dest.mul(above.readScale(view, new Vector3f()))
                    .rotate(above.readRotation(view, new Quaternionf()))
                    .add(above.readPosition(view, new Vector3f()));
        }
        return dest;
    }

    /** Reads the world-space rotation. */
    protected final Quaternionf worldRotation(PoseView view, Quaternionf dest) {
        readRotation(view, dest);
        for (NestedPose above = parent; above != null; above = above.parent) {
            dest.premul(above.readRotation(view, new Quaternionf()));
        }
        return dest;
    }

    /** Reads the product of the scales. */
    protected final Vector3f worldScale(PoseView view, Vector3f dest) {
        readScale(view, dest);
        for (NestedPose above = parent; above != null; above = above.parent) {
            dest.mul(above.readScale(view, new Vector3f()));
        }
        return dest;
    }

    /** Reads the world-space transform. */
    protected final Matrix4f worldMatrix(PoseView view, Matrix4f dest) {
        readMatrix(view, dest);
        for (NestedPose above = parent; above != null; above = above.parent) {
            dest.mulLocalAffine(above.readMatrix(view, new Matrix4f()));
        }
        return dest;
    }

    /**
     * Reads the transform to draw with, which starts from the nearest drawn pose among it and its ancestors. A renderer
     * asks for each mesh in each frame, so it allocates nothing.
     */
    protected final Matrix4f drawnWorldMatrix(Matrix4f dest) {
        if (hasDrawn()) {
            page().drawnMatrix(offset(), dest);
            for (NestedPose pose = parent; pose != null; pose = pose.parent) {
                pose.appendScale(dest);
            }
            return dest;
        }
        if (parent == null) {
            return readMatrix(PoseView.LIVE, dest);
        }
        appendPose(parent.drawnWorldMatrix(dest));
        return dest;
    }

    /** Writes the local position that gives a world-space one. */
    protected final void writeWorldPosition(Vector3fc position) {
        writePosition(
                parent == null
                        ? position
                        : parent.worldMatrix(PoseView.LIVE, new Matrix4f())
                                .invertAffine()
                                .transformPosition(position, new Vector3f()));
    }

    /** Writes the local rotation that gives a world-space one. */
    protected final void writeWorldRotation(Quaternionfc rotation) {
        writeRotation(
                parent == null
                        ? rotation
                        : parent.worldRotation(PoseView.LIVE, new Quaternionf())
                                .conjugate()
                                .mul(rotation));
    }

    /** Sets the drawn pose, in world space. */
    protected final void writeDrawn(Vector3fc position, Quaternionfc rotation) {
        page().setDrawn(offset(), position, rotation);
    }

    /** Draws it where it is simulated again. */
    protected final void resetDrawn() {
        if (hasDrawn()) {
            page().resetDrawn(offset());
        }
    }
}
