package dev.detent.plugin.physics.physx.body;

import dev.detent.physics.HullShape;
import dev.detent.physics.Shape;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;
import physx.NativeObject;
import physx.common.PxTransform;
import physx.physics.PxShape;
import physx.physics.PxShapeExt;

/** One of a body's PhysX shapes: the only one, or a part of a compound. */
public final class ColliderPart {
    /** In metres. */
    private static final float ON_FACE = 1e-3f;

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
    private @Nullable HullShape prism;
    private Vector4fc @Nullable [] planes;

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

    /** Whether a point on its surface, in its own space, is near a corner. Always true for a round shape. */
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
        if (shape instanceof Shape.Cylinder cylinder) {
            return cylinder.radius() * Vector3f.length(direction.x(), 0, direction.z())
                    + cylinder.height() / 2 * Math.abs(direction.y());
        }
        // PhysX lays capsules along X.
        return radius() + (boundingRadius - radius()) * Math.abs(direction.x());
    }

    /**
     * Moves a point in its own space to the nearest point in it. Returns false where that is not known: for a mesh, and
     * for a hull unless the nearest point lies on a face.
     */
    public boolean moveToNearest(Vector3f point) {
        if (shape instanceof Shape.Box box) {
            point.set(clamp(point.x, box.x() / 2), clamp(point.y, box.y() / 2), clamp(point.z, box.z() / 2));
        } else if (shape instanceof Shape.Cylinder cylinder) {
            float factor = Math.min(1, cylinder.radius() / Vector3f.length(point.x, 0, point.z));
            point.set(point.x * factor, clamp(point.y, cylinder.height() / 2), point.z * factor);
        } else if (shape instanceof HullShape hull) {
            Vector4fc face = highestFace(hull, point);
            float height = heightAbove(face, point);
            point.sub(height * face.x(), height * face.y(), height * face.z());
            return heightAbove(highestFace(hull, point), point) < ON_FACE;
        } else if (radius() > 0) {
            // PhysX lays capsules along X.
            float along = clamp(point.x, boundingRadius - radius());
            point.sub(along, 0, 0).mul(Math.min(1, radius() / point.length())).add(along, 0, 0);
        } else {
            return false;
        }
        return true;
    }

    /** The hull that PhysX has for a hull or a cylinder. */
    public HullShape hull() {
        if (!(shape instanceof Shape.Cylinder cylinder)) {
            return (HullShape) shape;
        }
        if (prism == null) {
            prism = cylinder.toHull();
        }
        return prism;
    }

    public void cachePose() {
        PxTransform pose = PxShapeExt.getGlobalPose(pxShape, body.actor);
        NativeMemory.read(pose.getP(), position);
        NativeMemory.read(pose.getQ(), rotation);
    }

    /** The plane of the triangle that a point is furthest above. */
    private Vector4fc highestFace(HullShape hull, Vector3fc point) {
        if (planes == null) {
            int[] indices = hull.indices();
            planes = new Vector4fc[indices.length / 3];
            for (int i = 0; i < planes.length; i++) {
                Vector3f origin = corner(hull, indices[3 * i]);
                Vector3f normal = corner(hull, indices[3 * i + 1]).sub(origin);
                normal.cross(corner(hull, indices[3 * i + 2]).sub(origin)).normalize();
                planes[i] = new Vector4f(normal, -normal.dot(origin));
            }
        }
        Vector4fc highest = planes[0];
        for (Vector4fc plane : planes) {
            highest = heightAbove(plane, point) > heightAbove(highest, point) ? plane : highest;
        }
        return highest;
    }

    private static float heightAbove(Vector4fc plane, Vector3fc point) {
        return point.dot(plane.x(), plane.y(), plane.z()) + plane.w();
    }

    private static float clamp(float value, float limit) {
        return Math.max(-limit, Math.min(value, limit));
    }

    private Vector3f corner(HullShape hull, int index) {
        float[] points = cornersOf(hull);
        return new Vector3f(points[3 * index], points[3 * index + 1], points[3 * index + 2]);
    }

    private float[] cornersOf(HullShape hull) {
        if (corners == null) {
            corners = hull.points();
        }
        return corners;
    }
}
