package dev.detent.world.pose;

import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A pose in the actor hierarchy: it converts between local and world space, and has an optional drawn pose. Actors
 * extend it rather than hold one, which saves a cache miss on every access.
 */
public abstract class NestedPose extends LocalPose {
    /** A relative change of scale this small is treated as rounding error. */
    private static final float ROUNDING = 5e-7f;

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
        for (NestedPose ancestor = parent; ancestor != null; ancestor = ancestor.parent) {
            dest.mul(ancestor.readScale(view, new Vector3f()))
                    .rotate(ancestor.readRotation(view, new Quaternionf()))
                    .add(ancestor.readPosition(view, new Vector3f()));
        }
        return dest;
    }

    /** Reads the world-space rotation. With the world-space scale it makes up the transform, unless that is sheared. */
    protected final Quaternionf worldRotation(PoseView view, Quaternionf dest) {
        readRotation(view, dest);
        return parent == null ? dest : parent.rotationToWorld(view, dest);
    }

    /** Reads the world-space scale: the lengths of the pose's own axes, with the signs of the product of all scales. */
    protected final Vector3f worldScale(PoseView view, Vector3f dest) {
        readScale(view, dest);
        int flags = 0;
        for (NestedPose ancestor = parent; ancestor != null; ancestor = ancestor.parent) {
            flags |= ancestor.scaleFlags(view);
            ancestor.mulScale(view, dest);
        }
        return (flags & InheritedScale.STRETCHES) == 0
                ? dest
                : InheritedScale.resize(dest, worldMatrix(view, new Matrix4f()));
    }

    /** Whether an ancestor's non-uniform scale leaves the pose's axes no longer perpendicular. For the game thread. */
    public final boolean isSheared() {
        return parent != null
                && (parent.worldScaleFlags(PoseView.LIVE) & InheritedScale.STRETCHES) != 0
                && InheritedScale.isSheared(liveMatrix(new Matrix4f()));
    }

    /**
     * Sets a check that runs after each move of this actor or an ancestor, before any listener. If the check throws,
     * the move is undone. The actor's own {@code setSimulatedPose} is not checked. For the game thread.
     */
    public abstract void guardMoves(Runnable check);

    /** Reads the world-space transform. */
    protected final Matrix4f worldMatrix(PoseView view, Matrix4f dest) {
        readMatrix(view, dest);
        for (NestedPose ancestor = parent; ancestor != null; ancestor = ancestor.parent) {
            dest.mulLocalAffine(ancestor.readMatrix(view, new Matrix4f()));
        }
        return dest;
    }

    /**
     * Reads the transform to draw with. It starts from the nearest drawn pose, which may be this pose's or an
     * ancestor's. A renderer calls this for each mesh in each frame, so it allocates nothing.
     */
    protected final Matrix4f drawnWorldMatrix(Matrix4f dest) {
        if (hasDrawn()) {
            return drawnWithAllScales(dest) ? drawnWithOwnLengths(dest) : dest;
        }
        if (parent == null) {
            return readMatrix(PoseView.LIVE, dest);
        }
        appendPose(parent.drawnWorldMatrix(dest));
        return dest;
    }

    /** Writes the local position that gives a world-space one. */
    protected final void writeWorldPosition(Vector3fc position) {
        writePosition(parent == null ? position : parent.positionFromWorld(position));
    }

    /** Writes the local rotation that gives a world-space one. */
    protected final void writeWorldRotation(Quaternionfc rotation) {
        writeRotation(
                parent == null ? rotation : parent.rotationFromWorld(rotation, parent.worldScaleFlags(PoseView.LIVE)));
    }

    /**
     * Writes the world-space position and rotation, or neither. Under a non-uniformly scaled parent a turn would change
     * the actor's size, so its own scale is adjusted to keep the size.
     */
    protected final void writeWorldPose(Vector3fc position, Quaternionfc rotation) {
        if (parent == null) {
            writePose(position, rotation);
            return;
        }
        int flags = parent.worldScaleFlags(PoseView.LIVE);
        Vector3f size = (flags & InheritedScale.STRETCHES) == 0 ? null : worldScale(PoseView.LIVE, new Vector3f());
        writePose(parent.positionFromWorld(position), parent.rotationFromWorld(rotation, flags));
        if (size != null) {
            Vector3f factor = size.div(worldScale(PoseView.LIVE, new Vector3f()));
            if (factor.distance(1, 1, 1) > ROUNDING && factor.isFinite()) {
                writeScale(factor.mul(readScale(PoseView.LIVE, new Vector3f())));
            }
        }
    }

    /** Sets the drawn pose, in world space. */
    protected final void writeDrawn(Vector3fc position, Quaternionfc rotation) {
        page().setDrawn(offset(), position, rotation);
    }

    /** Clears the drawn pose, so that the actor is drawn at its simulated pose again. */
    protected final void resetDrawn() {
        if (hasDrawn()) {
            page().resetDrawn(offset());
        }
    }

    /** Converts a child's local rotation to world space. */
    private Quaternionf rotationToWorld(PoseView view, Quaternionf rotation) {
        float x = rotation.x;
        float y = rotation.y;
        float z = rotation.z;
        float w = rotation.w;
        int stretches = 0;
        for (NestedPose pose = this; pose != null; pose = pose.parent) {
            if (pose.isScaled(view)) {
                int flags = pose.scaleFlags(view);
                InheritedScale.mirror(rotation, flags);
                stretches += (flags & InheritedScale.STRETCHES) == 0 ? 0 : 1;
            }
            pose.premulRotation(view, rotation);
        }
        if (stretches < 2) {
            return rotation;
        }
        // Two non-uniform scales along different axes add a rotation of their own.
        int flags = worldScaleFlags(view);
        return InheritedScale.mirror(rotation.set(x, y, z, w), flags)
                .premul(InheritedScale.rotationOf(worldMatrix(view, new Matrix4f()), flags));
    }

    /** Undoes {@link #rotationToWorld}, given its {@link #worldScaleFlags}. */
    private Quaternionf rotationFromWorld(Quaternionfc rotation, int flags) {
        Quaternionf local =
                rotationToWorld(PoseView.LIVE, new Quaternionf()).conjugate().mul(rotation);
        return flags == 0 ? local : InheritedScale.mirror(local, flags);
    }

    private Vector3f positionFromWorld(Vector3fc position) {
        return worldMatrix(PoseView.LIVE, new Matrix4f()).invertAffine().transformPosition(position, new Vector3f());
    }

    private int worldScaleFlags(PoseView view) {
        int flags = 0;
        for (NestedPose pose = this; pose != null; pose = pose.parent) {
            flags = InheritedScale.combine(flags, pose.scaleFlags(view));
        }
        return flags;
    }

    /** Reads the drawn pose with the product of all scales, and returns whether an ancestor's scale is non-uniform. */
    private boolean drawnWithAllScales(Matrix4f dest) {
        page().drawnMatrix(offset(), dest);
        int flags = 0;
        for (NestedPose pose = parent; pose != null; pose = pose.parent) {
            if (pose.isScaled(PoseView.LIVE)) {
                flags |= pose.scaleFlags(PoseView.LIVE);
                pose.appendScale(dest);
            }
        }
        return (flags & InheritedScale.STRETCHES) != 0;
    }

    private Matrix4f drawnWithOwnLengths(Matrix4f dest) {
        liveMatrix(dest);
        float x = InheritedScale.length(dest, 0);
        float y = InheritedScale.length(dest, 1);
        float z = InheritedScale.length(dest, 2);
        drawnWithAllScales(dest);
        return dest.scale(
                x / InheritedScale.length(dest, 0),
                y / InheritedScale.length(dest, 1),
                z / InheritedScale.length(dest, 2));
    }

    /** The simulated transform, without allocating. */
    private Matrix4f liveMatrix(Matrix4f dest) {
        if (parent == null) {
            return readMatrix(PoseView.LIVE, dest);
        }
        appendPose(parent.liveMatrix(dest));
        return dest;
    }
}
