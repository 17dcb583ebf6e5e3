package dev.detent.plugin.physics.physx.body;

import dev.detent.physics.HullShape;
import dev.detent.physics.Shape;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import physx.NativeObject;
import physx.common.PxTransform;
import physx.physics.PxShape;
import physx.physics.PxShapeExt;

/** One of a body's PhysX shapes: the only one, or a part of a compound. */
public final class ColliderPart {
    public final PhysxBody body;
    public final PxShape pxShape;
    public final Shape shape;

    /** No point of it is farther from its centre. */
    public final float boundingRadius;

    /** The centre of its volume in its own space, or null if that is its origin. */
    public final @Nullable Vector3fc centre;

    /** Its world pose at the last {@link #cachePose}. PhysX cannot be asked for it while a step runs. */
    public final Vector3f position = new Vector3f();

    public final Quaternionf rotation = new Quaternionf();

    /** If it is scenery, its surface in world space. This is made when first needed, and dropped when it moves. */
    @Nullable
    public SceneryPiece piece;

    /** Whether its contacts go through seam correction. */
    public boolean correctsSeams;

    private float @Nullable [] corners;

    ColliderPart(PhysxBody body, PxShape pxShape, Shape shape, int index) {
        this.body = body;
        this.pxShape = pxShape;
        this.shape = shape;
        centre = shape instanceof HullShape ? shape.centerOfMass(new Vector3f()) : null;
        boundingRadius = shape.boundingRadius() + (centre == null ? 0 : centre.length());
        // The index is stored plus one, because zero means that a shape has no user data.
        pxShape.setUserData(NativeObject.wrapPointer(index + 1L));
    }

    /** Finds a body's part by its PhysX shape. */
    public static ColliderPart of(PhysxBody body, PxShape shape) {
        return body.parts.get(
                body.parts.size() == 1 ? 0 : (int) shape.getUserData().getAddress() - 1);
    }

    /** Whether it is scenery with flat faces, which other scenery can continue. */
    public boolean canHaveSeams() {
        return body.isScenery() && radius() == 0;
    }

    /** The radius of a sphere or capsule, and otherwise zero. */
    public float radius() {
        if (shape instanceof Shape.Sphere sphere) {
            return sphere.radius();
        }
        return shape instanceof Shape.Capsule capsule ? capsule.radius() : 0;
    }

    /** Whether a point on its surface, in its own space, is near a corner. Always true for a sphere or a capsule. */
    public boolean isAtCorner(Vector3fc point, float tolerance) {
        if (shape instanceof Shape.Box box) {
            return Math.abs(point.x()) > box.x() / 2 - tolerance
                    && Math.abs(point.y()) > box.y() / 2 - tolerance
                    && Math.abs(point.z()) > box.z() / 2 - tolerance;
        }
        if (shape instanceof HullShape hull) {
            float[] points = cornersOf(hull);
            for (int i = 0; i < points.length; i += 3) {
                if (point.distanceSquared(points[i], points[i + 1], points[i + 2]) < tolerance * tolerance) {
                    return true;
                }
            }
            return false;
        }
        return true;
    }

    /** How far a convex part reaches from its origin along a direction in its own space. */
    public float extentAlong(Vector3fc direction) {
        if (shape instanceof Shape.Box box) {
            return (Math.abs(direction.x()) * box.x()
                            + Math.abs(direction.y()) * box.y()
                            + Math.abs(direction.z()) * box.z())
                    / 2;
        }
        if (shape instanceof HullShape hull) {
            float[] points = cornersOf(hull);
            float most = Float.NEGATIVE_INFINITY;
            for (int i = 0; i < points.length; i += 3) {
                most = Math.max(most, direction.dot(points[i], points[i + 1], points[i + 2]));
            }
            return most;
        }
        // PhysX lays capsules along X.
        return radius() + (boundingRadius - radius()) * Math.abs(direction.x());
    }

    public void cachePose() {
        PxTransform pose = PxShapeExt.getGlobalPose(pxShape, body.actor);
        NativeMemory.read(pose.getP(), position);
        NativeMemory.read(pose.getQ(), rotation);
    }

    private float[] cornersOf(HullShape hull) {
        if (corners == null) {
            corners = hull.points();
        }
        return corners;
    }
}
