package dev.detent.world.pose;

import org.joml.Matrix3d;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Reads and changes a copy of one pose in world space. {@link NestedPose#open} fills it, and {@link NestedPose#store}
 * writes the result back, so a change that throws leaves the actor as it was. Each thread has one editor, which is why
 * none of this allocates.
 */
public final class PoseEditor {
    /** A relative change of scale this small is treated as rounding error. */
    private static final float ROUNDING = 5e-7f;

    /** The pose, relative to its parent. */
    public final LocalTransform local = new LocalTransform();

    /** A vector that the editor itself never uses, for passing it a position. */
    public final Vector3f argument = new Vector3f();

    /** Null if the pose has no parent. */
    @Nullable
    ParentTransform parent;

    /** Only the game thread fills the parents' caches. Other threads work in {@link #uncachedParent}. */
    final boolean fillsCaches;

    final ParentTransform uncachedParent = new ParentTransform();
    final Matrix4f tempMatrix = new Matrix4f();
    final Quaternionf tempRotation = new Quaternionf();
    final Matrix3d tempPolar = new Matrix3d();
    final Matrix3d tempPolarInverse = new Matrix3d();
    final Vector3f tempVector = new Vector3f();
    private final Vector3f keptSize = new Vector3f();

    PoseEditor(boolean fillsCaches) {
        this.fillsCaches = fillsCaches;
    }

    /** Reads the world-space position. */
    public Vector3f worldPosition(Vector3f dest) {
        return parent == null ? dest.set(local.position) : parent.matrix.transformPosition(local.position, dest);
    }

    /** Reads the world-space rotation. With the world-space scale it makes up the transform, unless that is sheared. */
    public Quaternionf worldRotation(Quaternionf dest) {
        dest.set(local.rotation);
        return parent == null
                ? dest
                : InheritedScale.mirror(dest, parent.scaleFlags).premul(parent.rotation);
    }

    /** Reads the world-space scale: the lengths of the pose's own axes, with the signs of the product of all scales. */
    public Vector3f worldScale(Vector3f dest) {
        dest.set(local.scale);
        if (parent == null) {
            return dest;
        }
        dest.mul(parent.scale);
        return parent.isStretched() ? InheritedScale.resize(dest, worldMatrix(tempMatrix)) : dest;
    }

    /** Reads the world-space transform. */
    public Matrix4f worldMatrix(Matrix4f dest) {
        local.matrix(dest);
        return parent == null ? dest : dest.mulLocalAffine(parent.matrix);
    }

    /** Sets the local position that gives a world-space one. */
    public void setWorldPosition(Object actor, Vector3fc position) {
        local.setPosition(
                actor,
                parent == null
                        ? position
                        : parent.matrix.invertAffine(tempMatrix).transformPosition(position, tempVector));
    }

    /** Sets the local rotation that gives a world-space one. */
    public void setWorldRotation(Object actor, Quaternionfc rotation) {
        local.setRotation(
                actor,
                parent == null
                        ? rotation
                        : InheritedScale.mirror(
                                parent.rotation.conjugate(tempRotation).mul(rotation), parent.scaleFlags));
    }

    /**
     * Sets the world-space position and rotation. Under a non-uniformly scaled parent a turn would change the actor's
     * size, so its own scale is adjusted to keep the size.
     */
    public void setWorldPose(Object actor, Vector3fc position, Quaternionfc rotation) {
        boolean stretched = parent != null && parent.isStretched();
        if (stretched) {
            worldScale(keptSize);
        }
        setWorldPosition(actor, position);
        setWorldRotation(actor, rotation);
        if (stretched) {
            setWorldScale(actor, keptSize);
        }
    }

    /** Sets the local scale that gives a world-space one, at the present rotation. */
    public void setWorldScale(Object actor, Vector3fc size) {
        Vector3f now = worldScale(tempVector);
        Vector3f factor = now.set(size.x() / now.x, size.y() / now.y, size.z() / now.z);
        if (factor.distance(1, 1, 1) > ROUNDING && factor.isFinite()) {
            local.setScale(actor, factor.mul(local.scale));
        }
    }

    boolean isSheared() {
        return parent != null && parent.isStretched() && InheritedScale.isSheared(worldMatrix(tempMatrix));
    }
}
