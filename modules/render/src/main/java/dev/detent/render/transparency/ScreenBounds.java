package dev.detent.render.transparency;

import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Cheap bounds of one or more instances as the camera sees them: a rectangle in the picture, a range of depths, and a
 * slab between two parallel planes. The slab tells apart a stack of sheets that is seen at a slant, whose rectangles
 * and depths all overlap.
 */
final class ScreenBounds {
    private static final float PARALLEL = 1e-5f;

    /** The picture runs from 0 to 1 each way. */
    float left;

    float right;
    float bottom;
    float top;
    float near;

    /** Minus infinity once nothing is left within. */
    float far;

    /** The slab's unit normal; NaN if there is no slab. */
    float normalX;

    float normalY;
    float normalZ;

    /** The slab's ends, from the eye along the normal. */
    float low;

    float high;

    /** Bounds a box that is given in the camera's space, in a view of some half width and height at a depth of 1. */
    void set(Vector3d centre, Matrix3d axes, Vector3dc half, float across, float up) {
        double x = half.x();
        double y = half.y();
        double z = half.z();
        double reach = Math.abs(axes.m02) * x + Math.abs(axes.m12) * y + Math.abs(axes.m22) * z;
        near = (float) (-centre.z - reach);
        far = (float) (-centre.z + reach);
        double minX = Double.POSITIVE_INFINITY;
        double minY = minX;
        double maxX = -minX;
        double maxY = -minX;
        for (int corner = 0; corner < 8; corner++) {
            double a = (corner & 1) == 0 ? x : -x;
            double b = (corner & 2) == 0 ? y : -y;
            double c = (corner & 4) == 0 ? z : -z;
            double perDepth = -1 / (centre.z + axes.m02 * a + axes.m12 * b + axes.m22 * c);
            double cornerX = perDepth * (centre.x + axes.m00 * a + axes.m10 * b + axes.m20 * c);
            double cornerY = perDepth * (centre.y + axes.m01 * a + axes.m11 * b + axes.m21 * c);
            minX = Math.min(minX, cornerX);
            maxX = Math.max(maxX, cornerX);
            minY = Math.min(minY, cornerY);
            maxY = Math.max(maxY, cornerY);
        }
        // What reaches behind the eye may be anywhere in the picture.
        left = near > 0 ? toScreen(minX / across) : 0;
        right = near > 0 ? toScreen(maxX / across) : 1;
        bottom = near > 0 ? toScreen(minY / up) : 0;
        top = near > 0 ? toScreen(maxY / up) : 1;
    }

    /** Takes the slab of some thickness through a point. The normal's sign is made the same for parallel slabs. */
    void setSlab(Vector3d centre, Vector3d normal, double halfThickness) {
        double sign = normal.dot(0.31, 0.57, 0.76) < 0 ? -1 : 1;
        normalX = (float) (sign * normal.x);
        normalY = (float) (sign * normal.y);
        normalZ = (float) (sign * normal.z);
        low = (float) (sign * normal.dot(centre) - halfThickness);
        high = (float) (sign * normal.dot(centre) + halfThickness);
    }

    void setUnion(ScreenBounds a, ScreenBounds b) {
        left = Math.min(a.left, b.left);
        right = Math.max(a.right, b.right);
        bottom = Math.min(a.bottom, b.bottom);
        top = Math.max(a.top, b.top);
        far = Math.max(a.far, b.far);
        normalX = a.isParallelTo(b) ? a.normalX : Float.NaN;
        normalY = a.normalY;
        normalZ = a.normalZ;
        low = Math.min(a.low, b.low);
        high = Math.max(a.high, b.high);
    }

    /** False only if nothing in this can be seen in front of anything in the other. */
    boolean mayHide(ScreenBounds other) {
        return other.far > near
                && other.left < right
                && other.right > left
                && other.bottom < top
                && other.top > bottom
                && !(((low > 0 && other.high <= low) || (high < 0 && other.low >= high)) && isParallelTo(other));
    }

    float area() {
        return (right - left) * (top - bottom);
    }

    private boolean isParallelTo(ScreenBounds other) {
        return Math.abs(normalX - other.normalX) + Math.abs(normalY - other.normalY) + Math.abs(normalZ - other.normalZ)
                < PARALLEL;
    }

    private static float toScreen(double fromMiddle) {
        return (float) Math.max(0, Math.min(1, (fromMiddle + 1) / 2));
    }
}
