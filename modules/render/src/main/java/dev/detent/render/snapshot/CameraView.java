package dev.detent.render.snapshot;

import dev.detent.render.ScreenRay;
import dev.detent.render.batch.BoundingBox;
import dev.detent.render.batch.InstanceBatch;
import dev.detent.render.component.CameraComponent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The position, orientation and lens of a frame's camera. {@link FrustumCuller} finds its near and far planes.
 *
 * @param halfHeight half the height of the view: at a depth of 1 or, if it is orthographic, at every depth
 */
public record CameraView(Vector3f eye, Matrix4f worldToView, float halfHeight, float aspect, boolean orthographic) {
    private static final float DEFAULT_FOV = (float) Math.toRadians(45);
    private static final float DEFAULT_PITCH = (float) Math.toRadians(25);
    private static final float MARGIN = 1.08f;

    /** The view rotation for looking along a direction, with the world's Y as close to up as possible. */
    static Matrix4f lookingAlong(Vector3fc direction) {
        Vector3f forward = direction.normalize(new Vector3f());
        boolean vertical = Math.hypot(forward.x, forward.z) < 1e-5;
        return new Matrix4f().setLookAlong(forward, vertical ? new Vector3f(0, 0, forward.y) : new Vector3f(0, 1, 0));
    }

    /** The ray through a point of the picture, whose coordinates run from -1 to 1, with y up. */
    public ScreenRay rayThrough(float x, float y) {
        Vector3f across = new Vector3f(x * halfWidth(), y * halfHeight, 0).mulTransposeDirection(worldToView);
        return orthographic
                ? new ScreenRay(across.add(eye), forward())
                : new ScreenRay(eye, across.add(forward()).normalize());
    }

    /** The reverse of {@link #rayThrough}; empty if the point is not in front of the camera. */
    public Optional<Vector2f> project(Vector3fc point) {
        Vector3f seen = worldToView.transformDirection(point.sub(eye, new Vector3f()));
        float scale = scaleAt(-seen.z);
        return seen.z < 0
                ? Optional.of(new Vector2f(seen.x / (scale * halfWidth()), seen.y / (scale * halfHeight)))
                : Optional.empty();
    }

    /** The same lens at another pose. */
    CameraView movedTo(Matrix4fc pose) {
        return at(pose.getTranslation(new Vector3f()), rotationOf(pose), halfHeight, aspect, orthographic);
    }

    Matrix4f viewProjection(float near, float far) {
        Matrix4f projection = orthographic
                ? new Matrix4f().setOrthoSymmetric(2 * halfWidth(), 2 * halfHeight, near, far)
                : new Matrix4f().setPerspective(2 * (float) Math.atan(halfHeight), aspect, near, far);
        return projection.mul(worldToView);
    }

    float halfWidth() {
        return halfHeight * aspect;
    }

    /** How many times larger the view is at a depth than at a depth of 1. */
    float scaleAt(float depth) {
        return orthographic ? 1 : depth;
    }

    Vector3f forward() {
        return worldToView.getRow(2, new Vector3f()).negate();
    }

    /** The distance to a corner of the view at a depth of 1. */
    float cornerDistance() {
        return (float) Math.hypot(1, Math.hypot(halfHeight, halfWidth()));
    }

    static CameraView fromCamera(CameraComponent camera, float aspect) {
        Matrix4f pose = camera.actor().drawnMatrix(new Matrix4f());
        Vector3f eye = pose.getTranslation(new Vector3f());
        Vector3fc target = camera.settings().lookAt();
        Matrix4f rotation = target != null && target.distanceSquared(eye) > 0
                ? lookingAlong(target.sub(eye, new Vector3f()))
                : rotationOf(pose);
        boolean orthographic = camera.orthographicHeight() > 0;
        float halfHeight =
                orthographic ? camera.orthographicHeight() / 2 : (float) Math.tan(Math.toRadians(camera.fov()) / 2);
        return at(eye, rotation, halfHeight, aspect, orthographic);
    }

    private static Matrix4f rotationOf(Matrix4fc pose) {
        return new Matrix4f()
                .setLookAlong(
                        pose.transformDirection(new Vector3f(0, 0, -1)),
                        pose.transformDirection(new Vector3f(0, 1, 0)));
    }

    /** The view of a scene that has no camera. */
    static CameraView framingScene(List<InstanceBatch> batches, float aspect) {
        Matrix4f rotation = new Matrix4f().rotationX(DEFAULT_PITCH);
        GrowingBounds scene = new GrowingBounds();
        forEachBox(batches, rotation, scene::add);
        Vector3f eye = new Vector3f();
        if (!scene.isEmpty()) {
            eye.set(scene.min).add(scene.max).div(2);
            float slope = (float) Math.tan(DEFAULT_FOV / 2) / MARGIN;
            forEachBox(batches, rotation, box -> {
                float across = (Math.abs(box.x - eye.x) + box.halfX) / aspect;
                float up = Math.abs(box.y - eye.y) + box.halfY;
                float distance = box.z + box.halfZ + Math.max(across, up) / slope;
                if (distance > eye.z) {
                    eye.z = distance;
                }
            });
        }
        return at(eye.rotateX(-DEFAULT_PITCH), rotation, (float) Math.tan(DEFAULT_FOV / 2), aspect, false);
    }

    private static CameraView at(
            Vector3f eye, Matrix4f rotation, float halfHeight, float aspect, boolean orthographic) {
        return new CameraView(eye, rotation.translate(-eye.x, -eye.y, -eye.z), halfHeight, aspect, orthographic);
    }

    private static void forEachBox(List<InstanceBatch> batches, Matrix4f space, Consumer<BoundingBox> action) {
        BoundingBox box = new BoundingBox();
        for (InstanceBatch batch : batches) {
            for (int slot = 0; slot < batch.size(); slot++) {
                action.accept(box.set(batch.box(slot, box), space));
            }
        }
    }
}
