package dev.detent.world.pose;

import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The world-space transform of an actor, in the form that its children need to work out their own. It is built from
 * the root downwards, so each actor's follows from its parent's in constant time.
 */
final class ParentTransform {
    final Matrix4f matrix = new Matrix4f();

    /** The product of its own scale and its ancestors'. */
    final Vector3f scale = new Vector3f();

    /** The {@link InheritedScale} flags of those scales. */
    int scaleFlags;

    /** Turns a child's rotation, once that is mirrored, into world space. */
    final Quaternionf rotation = new Quaternionf();

    /** The product of the rotations alone. It differs from {@link #rotation} only below two non-uniform scales. */
    private final Quaternionf rotationProduct = new Quaternionf();

    private int stretches;

    /** Becomes the transform of a pose below {@code above}, which may be this object itself, or null for a root. */
    void set(@Nullable ParentTransform above, LocalTransform local, PoseEditor editor) {
        int ownFlags = InheritedScale.flags(local.scale);
        int ownStretches = (ownFlags & InheritedScale.STRETCHES) == 0 ? 0 : 1;
        if (above == null) {
            local.matrix(matrix);
            scale.set(local.scale);
            rotationProduct.set(local.rotation);
            scaleFlags = ownFlags;
            stretches = ownStretches;
        } else {
            above.matrix.mulAffine(local.matrix(editor.tempMatrix), matrix);
            above.scale.mul(local.scale, scale);
            Quaternionf mirrored = InheritedScale.mirror(editor.tempRotation.set(local.rotation), above.scaleFlags);
            above.rotationProduct.mul(mirrored, rotationProduct);
            scaleFlags = InheritedScale.combine(above.scaleFlags, ownFlags);
            stretches = above.stretches + ownStretches;
        }
        if (stretches < 2) {
            rotation.set(rotationProduct);
        } else {
            // Two non-uniform scales along different axes add a rotation of their own.
            InheritedScale.rotationOf(matrix, scaleFlags, editor.tempPolar, editor.tempPolarInverse, rotation);
        }
    }

    boolean isStretched() {
        return (scaleFlags & InheritedScale.STRETCHES) != 0;
    }
}
