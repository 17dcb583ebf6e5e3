package dev.detent.render.transparency;

import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Cheap bounds of one or more instances as the camera sees them: a rectangle on screen, a range of depths, and a slab
 * between two parallel planes. The slab separates the sheets of a stack that is seen at an angle, whose rectangles and
 * depths all overlap.
 */
final class ScreenBounds {
    private static final float PARALLEL = 1e-5f;

    /** Screen coordinates run from 0 to 1 on both axes. */
    float left;

    float right;
    float bottom;
    float top;
    float near;

    /** Minus infinity once everything inside has been removed. */
    float far;

    /** The slab's unit normal; NaN if there is no slab. */
    float normalX;

    float normalY;
    float normalZ;

    /** The distances of the slab's two planes from the eye, along the normal. */
    float low;

    float high;
    /** Where the rays come from, along the normal: 0, or infinitely far away in an orthographic view. */
    float eye;

    /** Bounds an oriented box in camera space. */
    void set(Vector3d centre, Matrix3d axes, Vector3dc half, ViewExtent view) {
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
            double perDepth = view.orthographic() ? 1 : -1 / (centre.z + axes.m02 * a + axes.m12 * b + axes.m22 * c);
            double cornerX = perDepth * (centre.x + axes.m00 * a + axes.m10 * b + axes.m20 * c);
            double cornerY = perDepth * (centre.y + axes.m01 * a + axes.m11 * b + axes.m21 * c);
            minX = Math.min(minX, cornerX);
            maxX = Math.max(maxX, cornerX);
            minY = Math.min(minY, cornerY);
            maxY = Math.max(maxY, cornerY);
        }
        // A box that reaches behind the eye may cover any part of the screen.
        boolean bounded = near > 0 || view.orthographic();
        left = bounded ? toScreen(minX / view.halfWidth()) : 0;
        right = bounded ? toScreen(maxX / view.halfWidth()) : 1;
        bottom = bounded ? toScreen(minY / view.halfHeight()) : 0;
        top = bounded ? toScreen(maxY / view.halfHeight()) : 1;
    }

    /** Sets a slab centred on a point. The normal may be flipped, so that parallel slabs get equal normals. */
    void setSlab(Vector3d centre, Vector3d normal, double halfThickness, boolean orthographic) {
        double sign = normal.dot(0.31, 0.57, 0.76) < 0 ? -1 : 1;
        normalX = (float) (sign * normal.x);
        normalY = (float) (sign * normal.y);
        normalZ = (float) (sign * normal.z);
        eye = orthographic ? Math.copySign(Float.POSITIVE_INFINITY, normalZ) : 0;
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
        eye = a.eye;
        low = Math.min(a.low, b.low);
        high = Math.max(a.high, b.high);
    }

    /** Returns false only if it is certain that nothing in these bounds hides anything in the other bounds. */
    boolean mayHide(ScreenBounds other) {
        return other.far > near
                && other.left < right
                && other.right > left
                && other.bottom < top
                && other.top > bottom
                && !(((low > eye && other.high <= low) || (high < eye && other.low >= high)) && isParallelTo(other));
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
