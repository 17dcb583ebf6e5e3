package dev.detent.world.pose;

import org.joml.Matrix3d;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * The maths of how a parent's scale affects its children's poses. A negative factor mirrors their rotations. A
 * non-uniform scale (a stretch) only lengthens their axes, unless it shears them so that they are not perpendicular.
 */
final class InheritedScale {
    // Flags that describe a scale.
    static final int MIRRORS_X = 1;
    static final int MIRRORS_Y = 2;
    static final int MIRRORS_Z = 4;
    static final int STRETCHES = 8;

    /** Axes whose angle has a larger cosine than this are sheared. It is a millimetre in a metre. */
    private static final double SHEAR = 1e-3;

    private static final int POLAR_ROUNDS = 12;

    private InheritedScale() {}

    static int flags(Vector3f scale) {
        float x = scale.x;
        float y = scale.y;
        float z = scale.z;
        if (x == y && y == z && x > 0) {
            return 0;
        }
        return (x < 0 ? MIRRORS_X : 0)
                | (y < 0 ? MIRRORS_Y : 0)
                | (z < 0 ? MIRRORS_Z : 0)
                | (Math.abs(x) == Math.abs(y) && Math.abs(y) == Math.abs(z) ? 0 : STRETCHES);
    }

    /** The flags of two scales applied one after the other. */
    static int combine(int flags, int other) {
        return (flags ^ other) | ((flags | other) & STRETCHES);
    }

    /** Makes a rotation its mirror image. A turn about an axis reverses when just one of the other two is mirrored. */
    static Quaternionf mirror(Quaternionf rotation, int flags) {
        boolean x = (flags & MIRRORS_X) != 0;
        boolean y = (flags & MIRRORS_Y) != 0;
        boolean z = (flags & MIRRORS_Z) != 0;
        // 0 - x, because -x would turn a zero into a negative zero.
        return rotation.set(
                y == z ? rotation.x : 0 - rotation.x,
                x == z ? rotation.y : 0 - rotation.y,
                x == y ? rotation.z : 0 - rotation.z,
                rotation.w);
    }

    /**
     * The rotation in a transform that may be sheared: its polar factor, by Newton's iteration. The two small matrices
     * are overwritten.
     */
    static void rotationOf(Matrix4fc transform, int flags, Matrix3d turn, Matrix3d inverse, Quaternionf dest) {
        turn.set(transform)
                .scale(
                        (flags & MIRRORS_X) == 0 ? 1 : -1,
                        (flags & MIRRORS_Y) == 0 ? 1 : -1,
                        (flags & MIRRORS_Z) == 0 ? 1 : -1);
        for (int round = 0; round < POLAR_ROUNDS; round++) {
            turn.invert(inverse).transpose();
            double balance = Math.sqrt(norm(inverse) / norm(turn));
            turn.scale(balance / 2).add(inverse.scale(0.5 / balance));
        }
        dest.setFromNormalized(turn).normalize();
    }

    /** The length of one axis of a transform. */
    static float length(Matrix4fc transform, int axis) {
        return (float) Math.sqrt(dot(transform, axis, axis));
    }

    /** Sets a product of scales to the lengths of a transform's axes, except where they differ only by rounding. */
    static Vector3f resize(Vector3f product, Matrix4fc transform) {
        for (int axis = 0; axis < 3; axis++) {
            float length = length(transform, axis);
            if (Math.abs(length - Math.abs(product.get(axis))) > 1e-6f * length) {
                product.setComponent(axis, Math.copySign(length, product.get(axis)));
            }
        }
        return product;
    }

    static boolean isSheared(Matrix4fc transform) {
        for (int axis = 0; axis < 3; axis++) {
            int next = (axis + 1) % 3;
            if (Math.abs(dot(transform, axis, next)) > SHEAR * length(transform, axis) * length(transform, next)) {
                return true;
            }
        }
        return false;
    }

    private static double dot(Matrix4fc transform, int axis, int other) {
        double sum = 0;
        for (int row = 0; row < 3; row++) {
            sum += (double) transform.get(axis, row) * transform.get(other, row);
        }
        return sum;
    }

    private static double norm(Matrix3d matrix) {
        double sum = 0;
        for (int i = 0; i < 9; i++) {
            sum += Math.abs(matrix.get(i / 3, i % 3));
        }
        return sum;
    }
}
