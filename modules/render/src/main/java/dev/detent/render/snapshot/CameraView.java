package dev.detent.render.snapshot;

import dev.detent.render.batch.BoundingBox;
import dev.detent.render.batch.InstanceBatch;
import dev.detent.render.component.CameraComponent;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The position, orientation and field of view of a frame's camera. {@link FrustumCuller} finds its near and far planes.
 */
record CameraView(Vector3f eye, Matrix4f worldToView, float fov, float aspect) {
    private static final float DEFAULT_FOV = (float) Math.toRadians(45);
    private static final float DEFAULT_PITCH = (float) Math.toRadians(25);
    private static final float MARGIN = 1.08f;

    /** Uses the camera that was activated last, or else the oldest. With no camera, it frames the whole scene. */
    static CameraView of(Collection<CameraComponent> cameras, List<InstanceBatch> batches, float aspect) {
        CameraComponent active = null;
        for (CameraComponent camera : cameras) {
            if (camera.actor().level().isVisible() && (active == null || camera.activation() > active.activation())) {
                active = camera;
            }
        }
        return active == null ? framingScene(batches, aspect) : fromCamera(active, aspect);
    }

    /** The view rotation for looking along a direction, with the world's Y as close to up as possible. */
    static Matrix4f lookingAlong(Vector3fc direction) {
        Vector3f forward = direction.normalize(new Vector3f());
        boolean vertical = Math.hypot(forward.x, forward.z) < 1e-5;
        return new Matrix4f().setLookAlong(forward, vertical ? new Vector3f(0, 0, forward.y) : new Vector3f(0, 1, 0));
    }

    /** The same lens at another pose. */
    CameraView movedTo(Matrix4fc pose) {
        return at(pose.getTranslation(new Vector3f()), rotationOf(pose), fov, aspect);
    }

    Matrix4f viewProjection(float near, float far) {
        return new Matrix4f().setPerspective(fov, aspect, near, far).mul(worldToView);
    }

    /** Half the height of the view at a distance of 1. */
    float tanHalfFov() {
        return (float) Math.tan(fov / 2);
    }

    /** The distance to a corner of the view at a depth of 1. */
    float cornerDistance() {
        return (float) Math.hypot(1, Math.hypot(tanHalfFov(), tanHalfFov() * aspect));
    }

    private static CameraView fromCamera(CameraComponent camera, float aspect) {
        Matrix4f pose = camera.actor().drawnMatrix(new Matrix4f());
        Vector3f eye = pose.getTranslation(new Vector3f());
        Vector3fc target = camera.settings().lookAt();
        Matrix4f rotation = target != null && target.distanceSquared(eye) > 0
                ? lookingAlong(target.sub(eye, new Vector3f()))
                : rotationOf(pose);
        return at(eye, rotation, camera.settings().fov(), aspect);
    }

    private static Matrix4f rotationOf(Matrix4fc pose) {
        return new Matrix4f()
                .setLookAlong(
                        pose.transformDirection(new Vector3f(0, 0, -1)),
                        pose.transformDirection(new Vector3f(0, 1, 0)));
    }

    private static CameraView framingScene(List<InstanceBatch> batches, float aspect) {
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
        return at(eye.rotateX(-DEFAULT_PITCH), rotation, DEFAULT_FOV, aspect);
    }

    private static CameraView at(Vector3f eye, Matrix4f rotation, float fov, float aspect) {
        return new CameraView(eye, rotation.translate(-eye.x, -eye.y, -eye.z), fov, aspect);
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
