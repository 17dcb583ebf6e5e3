package dev.detent.render.snapshot;

import dev.detent.render.batch.BoundingBox;
import dev.detent.render.batch.InstanceBatch;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * Culls the instances that are out of view. In the same pass it fits the near and far planes to the visible ones, so a
 * scene never has to set those planes.
 */
final class FrustumCuller implements Predicate<BoundingBox> {
    private static final float SMALL_RADIUS_PER_DEPTH = 0.125f;

    private final CameraView view;
    private final Vector3f eye;
    private final float halfHeight;
    private final float halfWidth;
    private final Vector4f depthPlane;
    private final Vector4f viewXPlane;
    private final Vector4f viewYPlane;
    private final Vector4f left;
    private final Vector4f right;
    private final Vector4f bottom;
    private final Vector4f top;
    private final @Nullable OrthographicDepthRange orthographic;

    private float nearest = Float.POSITIVE_INFINITY;
    private float nearestSmall = Float.POSITIVE_INFINITY;
    private float farthest;
    private float clearanceSquared = Float.POSITIVE_INFINITY;

    FrustumCuller(CameraView view) {
        this.view = view;
        eye = view.eye();
        halfHeight = view.halfHeight();
        halfWidth = view.halfWidth();
        orthographic = view.orthographic() ? new OrthographicDepthRange(view) : null;
        depthPlane = plane(0, 0, -1);
        viewXPlane = plane(1, 0, 0);
        viewYPlane = plane(0, 1, 0);
        left = side(1, 0, halfWidth);
        right = side(-1, 0, halfWidth);
        bottom = side(0, 1, halfHeight);
        top = side(0, -1, halfHeight);
    }

    /** Moves the instances in view to the front of their batches. Call it once. */
    void cull(List<InstanceBatch> batches) {
        for (InstanceBatch batch : batches) {
            batch.moveVisibleToFront(this);
        }
    }

    /** Tests a box, with a fast path for the usual case: it is small for its distance, and its centre is in view. */
    @Override
    public boolean test(BoundingBox box) {
        float depth = box.centreDistance(depthPlane);
        float radius = box.halfX + box.halfY + box.halfZ;
        if (orthographic != null
                || !(radius < depth * SMALL_RADIUS_PER_DEPTH
                        && Math.abs(box.centreDistance(viewXPlane)) <= depth * halfWidth
                        && Math.abs(box.centreDistance(viewYPlane)) <= depth * halfHeight)) {
            return testExactly(box, depth);
        }
        if (depth + radius > farthest) {
            farthest = depth + radius;
        }
        if (depth - radius < nearestSmall) {
            nearestSmall = depth - radius;
        }
        return true;
    }

    /** Whether a box may overlap the view. Unlike {@link #test}, it leaves the near and far planes alone. */
    boolean maySee(BoundingBox box) {
        return box.reachesInFrontOf(left)
                && box.reachesInFrontOf(right)
                && box.reachesInFrontOf(bottom)
                && box.reachesInFrontOf(top);
    }

    /** Whether a sphere may overlap the view. */
    boolean maySeeSphere(Vector3fc centre, float radius) {
        return sphereReachesInside(left, centre, radius)
                && sphereReachesInside(right, centre, radius)
                && sphereReachesInside(bottom, centre, radius)
                && sphereReachesInside(top, centre, radius);
    }

    CameraView view() {
        return view;
    }

    /** The plane through the eye from which depth is measured. */
    Vector4f depthPlane() {
        return depthPlane;
    }

    float far() {
        if (orthographic != null) {
            return orthographic.far();
        }
        return farthest > 0 ? farthest * 1.1f : 1;
    }

    /**
     * The furthest near plane that clips nothing, since that gives the best depth precision. A floor reaches behind the
     * camera, so its depth says nothing; its distance from the eye is used as well.
     */
    float near() {
        if (orthographic != null) {
            return orthographic.near();
        }
        if (farthest == 0) {
            return 0.1f;
        }
        float free = Math.max(nearest, (float) Math.sqrt(clearanceSquared) / view.cornerDistance());
        return Math.max(Math.min(Math.min(free, nearestSmall), farthest) * 0.9f, Math.min(0.05f, far() / 1000));
    }

    private boolean testExactly(BoundingBox box, float depth) {
        float reach = box.extentAlong(depthPlane);
        boolean inView = depth + reach > 0 && maySee(box);
        if (inView && orthographic != null) {
            orthographic.add(box, depth - reach, depth + reach);
        } else if (inView) {
            farthest = Math.max(farthest, depth + reach);
            nearest = Math.min(nearest, depth - reach);
            clearanceSquared = Math.min(clearanceSquared, box.distanceSquared(eye));
        }
        return inView;
    }

    private static boolean sphereReachesInside(Vector4f plane, Vector3fc point, float distance) {
        return point.dot(plane.x, plane.y, plane.z) + plane.w >= -distance;
    }

    /** A side of the view, whose normal points inwards. */
    private Vector4f side(float x, float y, float half) {
        return orthographic == null ? plane(x, y, -half) : plane(x, y, 0).add(0, 0, 0, half);
    }

    /** The world-space plane through the eye whose normal is given in camera space. */
    private Vector4f plane(float x, float y, float z) {
        return new Vector4f(x, y, z, 0).normalize3().mulTranspose(view.worldToView());
    }
}
