package dev.detent.render.transparency;

import static java.util.Objects.requireNonNull;

import dev.detent.render.batch.ApproximateHull;
import dev.detent.render.batch.MeshInstance;
import dev.detent.render.batch.TransparentPiece;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * One item to sort: the inward or the outward triangles of one piece of a transparent instance, represented by the
 * piece's hull in camera space. The objects are reused from frame to frame.
 */
final class TransparentVolume {
    final ScreenBounds bounds = new ScreenBounds();
    final Vector3d centre = new Vector3d();
    final Matrix3d axes = new Matrix3d();
    boolean inward;

    /** The square of half its box's diagonal. */
    double radiusSquared;

    /** The state of its search: its leaf in the {@link ScreenSpaceBvh}, the next node, and the remaining budget. */
    int leaf;

    int nextSearchNode;
    long budget;

    private @Nullable MeshInstance instance;
    private @Nullable TransparentPiece piece;

    /** {@code toView} goes from the mesh to camera space. */
    void set(MeshInstance newInstance, TransparentPiece newPiece, Matrix4d toView, ViewExtent view, Vector3d scratch) {
        ApproximateHull shape = newPiece.hull();
        Vector3dc half = shape.halfExtents();
        instance = newInstance;
        piece = newPiece;
        toView.transformPosition(shape.centre(), centre);
        toView.get3x3(axes);
        bounds.set(centre, axes, half, view);
        radiusSquared = 0;
        int thinnest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            double squared = axes.getColumn(axis, scratch).lengthSquared() * half.get(axis) * half.get(axis);
            radiusSquared += squared;
            // The margin stops rounding errors from choosing different axes for equal cubes.
            if (squared < 0.99 * least) {
                least = squared;
                thinnest = axis;
            }
        }
        Vector3d normal = faceNormal(thinnest, scratch);
        double height = normal.dot(axes.get(thinnest, 0), axes.get(thinnest, 1), axes.get(thinnest, 2));
        bounds.setSlab(centre, normal, Math.abs(height) * half.get(thinnest), view.orthographic());
    }

    /** Drops its references, so that an unused volume does not keep a model in memory. */
    void clear() {
        instance = null;
        piece = null;
    }

    MeshInstance instance() {
        return requireNonNull(instance);
    }

    TransparentPiece piece() {
        return requireNonNull(piece);
    }

    /** Whether the two volumes are the inward and the outward side of the same piece of the same instance. */
    boolean isOtherSideOf(TransparentVolume other) {
        return instance().equals(other.instance()) && piece().equals(other.piece());
    }

    /** The unit normal of the two faces of its box that an axis passes through. */
    Vector3d faceNormal(int axis, Vector3d dest) {
        int last = (axis + 2) % 3;
        return axes.getColumn((axis + 1) % 3, dest)
                .cross(axes.get(last, 0), axes.get(last, 1), axes.get(last, 2))
                .normalize();
    }

    /** Overwrites a direction with the furthest point in that direction, with the hull scaled about its centre. */
    Vector3d support(Vector3d direction, double scale) {
        return piece().hull()
                .support(direction.mulTranspose(axes))
                .mul(axes)
                .mul(scale)
                .add(centre);
    }
}
