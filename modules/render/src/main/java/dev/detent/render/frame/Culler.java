package dev.detent.render.frame;

import dev.detent.render.batch.Box;
import dev.detent.render.batch.InstanceBatch;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** Finds what is in view. In the same pass it fits the near and far planes to that, so no scene needs to set them. */
final class Culler implements Predicate<Box> {
    private static final float SMALL = 0.125f;

    private final View view;
    private final Vector3f eye;
    private final float up;
    private final float across;
    private final Vector4f ahead;
    private final Vector4f sideways;
    private final Vector4f upwards;
    private final Vector4f left;
    private final Vector4f right;
    private final Vector4f bottom;
    private final Vector4f top;
    private float nearest = Float.POSITIVE_INFINITY;
    private float nearestSmall = Float.POSITIVE_INFINITY;
    private float farthest;
    private float clearanceSquared = Float.POSITIVE_INFINITY;

    Culler(View view, List<InstanceBatch> batches) {
        this.view = view;
        eye = view.eye();
        up = view.slope();
        across = up * view.aspect();
        ahead = plane(0, 0, -1);
        sideways = plane(1, 0, 0);
        upwards = plane(0, 1, 0);
        left = plane(1, 0, -across);
        right = plane(-1, 0, -across);
        bottom = plane(0, 1, -up);
        top = plane(0, -1, -up);
        for (InstanceBatch batch : batches) {
            batch.keepInView(this);
        }
    }

    /** Most boxes are small for their distance and have their centres in view, which takes few sums to tell. */
    @Override
    public boolean test(Box box) {
        float depth = box.distance(ahead);
        float radius = box.halfX + box.halfY + box.halfZ;
        if (!(radius < depth * SMALL
                && Math.abs(box.distance(sideways)) <= depth * across
                && Math.abs(box.distance(upwards)) <= depth * up)) {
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

    /** Whether a ball may reach into the view. */
    boolean sees(Vector3fc centre, float radius) {
        return isNear(left, centre, radius)
                && isNear(right, centre, radius)
                && isNear(bottom, centre, radius)
                && isNear(top, centre, radius);
    }

    View view() {
        return view;
    }

    /** The plane through the eye from which depth is measured. */
    Vector4f ahead() {
        return ahead;
    }

    float far() {
        return farthest > 0 ? farthest * 1.1f : 1;
    }

    /** A floor reaches behind the camera and is still far from it. The further the near plane, the finer the depths. */
    float near() {
        if (farthest == 0) {
            return 0.1f;
        }
        float free = Math.max(nearest, (float) Math.sqrt(clearanceSquared) / view.toCorner());
        return Math.max(Math.min(Math.min(free, nearestSmall), farthest) * 0.9f, Math.min(0.05f, far() / 1000));
    }

    private boolean testExactly(Box box, float depth) {
        float reach = box.reach(ahead);
        boolean inView =
                depth + reach > 0 && box.touches(left) && box.touches(right) && box.touches(bottom) && box.touches(top);
        if (inView) {
            farthest = Math.max(farthest, depth + reach);
            nearest = Math.min(nearest, depth - reach);
            clearanceSquared = Math.min(clearanceSquared, box.distanceSquared(eye));
        }
        return inView;
    }

    private static boolean isNear(Vector4f plane, Vector3fc point, float distance) {
        return point.dot(plane.x, plane.y, plane.z) + plane.w >= -distance;
    }

    /** The plane through the eye with a normal that is given in the camera's space. */
    private Vector4f plane(float x, float y, float z) {
        return new Vector4f(x, y, z, 0).normalize3().mulTranspose(view.worldToView());
    }
}
