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

/** The inward or the outward triangles of a piece of an instance, as a hull in camera space. Frames reuse it. */
final class TransparentVolume {
    final ScreenBounds bounds = new ScreenBounds();
    final Vector3d centre = new Vector3d();
    final Matrix3d axes = new Matrix3d();
    boolean inward;

    /** The square of half its box's diagonal. */
    double radiusSquared;

    /** Its leaf in the {@link ScreenSpaceBvh}, the node at which its search goes on, and the work left for that. */
    int leaf;

    int nextSearchNode;
    long budget;

    private @Nullable MeshInstance instance;
    private @Nullable TransparentPiece piece;

    /** Takes the transform from the mesh to the camera's space, and the view as {@link ScreenBounds#set} does. */
    void set(
            MeshInstance shown,
            TransparentPiece shownPiece,
            Matrix4d toView,
            float across,
            float up,
            Vector3d scratch) {
        ApproximateHull shape = shownPiece.hull();
        Vector3dc half = shape.halfExtents();
        instance = shown;
        piece = shownPiece;
        toView.transformPosition(shape.centre(), centre);
        toView.get3x3(axes);
        bounds.set(centre, axes, half, across, up);
        radiusSquared = 0;
        int thinnest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            double squared = axes.getColumn(axis, scratch).lengthSquared() * half.get(axis) * half.get(axis);
            radiusSquared += squared;
            // The margin keeps rounding from choosing different axes for like cubes.
            if (squared < 0.99 * least) {
                least = squared;
                thinnest = axis;
            }
        }
        Vector3d normal = faceNormal(thinnest, scratch);
        double height = normal.dot(axes.get(thinnest, 0), axes.get(thinnest, 1), axes.get(thinnest, 2));
        bounds.setSlab(centre, normal, Math.abs(height) * half.get(thinnest));
    }

    /** Lets go of the instance, so that a spare volume keeps no model alive. */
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

    /** Whether the two are the inward and the outward side of one thing. */
    boolean isOtherSideOf(TransparentVolume other) {
        return instance().equals(other.instance()) && piece().equals(other.piece());
    }

    /** The unit normal of the faces of its box that an axis passes through. */
    Vector3d faceNormal(int axis, Vector3d dest) {
        int last = (axis + 2) % 3;
        return axes.getColumn((axis + 1) % 3, dest)
                .cross(axes.get(last, 0), axes.get(last, 1), axes.get(last, 2))
                .normalize();
    }

    /** Replaces a direction with the point that lies furthest along it, when the hull is scaled about its centre. */
    Vector3d support(Vector3d direction, double scale) {
        return piece().hull()
                .support(direction.mulTranspose(axes))
                .mul(axes)
                .mul(scale)
                .add(centre);
    }
}
