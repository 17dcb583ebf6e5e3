package dev.detent.plugin.physics.physx;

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

/** One of a body's native shapes: the only one, or a part of a compound. */
final class ColliderPart {
    final PhysxBody body;
    final PxShape pxShape;
    final Shape shape;

    /** No point of it is farther from its centre. */
    final float extent;

    /** The centre of its volume in its own space, or null if that is its origin. */
    final @Nullable Vector3fc centre;

    /** Where it was in the world at the last {@link #cachePose}. PhysX does not tell while a step runs. */
    final Vector3f position = new Vector3f();

    final Quaternionf rotation = new Quaternionf();

    /** Its faces in world space, if it is scenery and they have been needed since it last moved. */
    @Nullable
    SceneryPiece piece;

    /** Whether its contacts are corrected; see {@link SeamFinder}. */
    boolean correctsSeams;

    private float @Nullable [] corners;

    ColliderPart(PhysxBody body, PxShape shape, Shape form, int index) {
        this.body = body;
        this.pxShape = shape;
        this.shape = form;
        centre = form instanceof HullShape ? form.centerOfMass(new Vector3f()) : null;
        extent = form.boundingRadius() + (centre == null ? 0 : centre.length());
        // Zero is what a shape has without a tag.
        shape.setUserData(NativeObject.wrapPointer(index + 1L));
    }

    /** The part of a body that has a native shape. */
    static ColliderPart of(PhysxBody body, PxShape shape) {
        return body.parts.get(
                body.parts.size() == 1 ? 0 : (int) shape.getUserData().getAddress() - 1);
    }

    /** Whether it is scenery with flat faces, which other scenery can continue. */
    boolean canHaveSeams() {
        return body.isScenery() && radius() == 0;
    }

    /** The radius of a sphere or capsule, and otherwise zero. */
    float radius() {
        if (shape instanceof Shape.Sphere sphere) {
            return sphere.radius();
        }
        return shape instanceof Shape.Capsule capsule ? capsule.radius() : 0;
    }

    /** Whether a point on its surface, in its own space, is near a corner. Any point of something round counts. */
    boolean isAtCorner(Vector3fc point, float tolerance) {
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
    float extentAlong(Vector3fc way) {
        if (shape instanceof Shape.Box box) {
            return (Math.abs(way.x()) * box.x() + Math.abs(way.y()) * box.y() + Math.abs(way.z()) * box.z()) / 2;
        }
        if (shape instanceof HullShape hull) {
            float[] points = cornersOf(hull);
            float most = Float.NEGATIVE_INFINITY;
            for (int i = 0; i < points.length; i += 3) {
                most = Math.max(most, way.dot(points[i], points[i + 1], points[i + 2]));
            }
            return most;
        }
        // PhysX lays capsules along X.
        return radius() + (extent - radius()) * Math.abs(way.x());
    }

    void cachePose() {
        PxTransform pose = PxShapeExt.getGlobalPose(pxShape, body.actor);
        NativeArguments.read(pose.getP(), position);
        NativeArguments.read(pose.getQ(), rotation);
    }

    private float[] cornersOf(HullShape hull) {
        if (corners == null) {
            corners = hull.points();
        }
        return corners;
    }
}
