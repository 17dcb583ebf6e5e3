package dev.detent.render.frame;

import dev.detent.render.component.CameraComponent;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A perspective camera whose near and far planes hug the scene, so that no scene needs to set them. */
record View(Vector3fc eye, Matrix4fc worldToView, float fov, float aspect, float near, float far) {
    private static final float DEFAULT_FOV = (float) Math.toRadians(45);
    private static final float DEFAULT_PITCH = (float) Math.toRadians(25);
    private static final float MARGIN = 1.08f;

    /** The view through the camera that was activated last, or else the oldest, or else one that frames the scene. */
    static View of(List<CameraComponent> cameras, List<InstanceBatch> batches, float aspect) {
        CameraComponent active = null;
        for (CameraComponent camera : cameras) {
            if (camera.actor().level().isVisible() && (active == null || camera.activation() > active.activation())) {
                active = camera;
            }
        }
        return active == null ? framing(batches, aspect) : through(active, batches, aspect);
    }

    /** A rotation of the world that looks along a direction, with Y as near to up as it can be. */
    static Matrix4f lookingAlong(Vector3fc direction) {
        Vector3f forward = direction.normalize(new Vector3f());
        boolean vertical = Math.hypot(forward.x, forward.z) < 1e-5;
        return new Matrix4f().setLookAlong(forward, vertical ? new Vector3f(0, 0, forward.y) : new Vector3f(0, 1, 0));
    }

    Matrix4f viewProjection() {
        return new Matrix4f().setPerspective(fov, aspect, near, far).mul(worldToView);
    }

    /** Half the height of the view at a distance of 1. */
    float slope() {
        return (float) Math.tan(fov / 2);
    }

    private static View through(CameraComponent camera, List<InstanceBatch> batches, float aspect) {
        Matrix4f pose = camera.actor().drawnMatrix(new Matrix4f());
        Vector3f eye = pose.getTranslation(new Vector3f());
        Vector3fc target = camera.lens().lookAt();
        Matrix4f turn = target != null && target.distanceSquared(eye) > 0
                ? lookingAlong(target.sub(eye, new Vector3f()))
                : new Matrix4f()
                        .setLookAlong(
                                pose.transformDirection(new Vector3f(0, 0, -1)),
                                pose.transformDirection(new Vector3f(0, 1, 0)));
        return fitted(eye, turn, camera.lens().fov(), aspect, batches);
    }

    private static View framing(List<InstanceBatch> batches, float aspect) {
        Matrix4f turn = new Matrix4f().rotationX(DEFAULT_PITCH);
        Extent scene = Extent.ofAll(batches, turn);
        Vector3f eye = new Vector3f();
        if (!scene.isEmpty()) {
            eye.set(scene.min).add(scene.max).div(2);
            float slope = (float) Math.tan(DEFAULT_FOV / 2) / MARGIN;
            Extent.ofEach(batches, turn, (batch, instance, box) -> {
                float across = Math.max(box.max.x - eye.x, eye.x - box.min.x) / aspect;
                float up = Math.max(box.max.y - eye.y, eye.y - box.min.y);
                eye.z = Math.max(eye.z, box.max.z + Math.max(across, up) / slope);
            });
        }
        return fitted(eye.rotateX(-DEFAULT_PITCH), turn, DEFAULT_FOV, aspect, batches);
    }

    private static View fitted(Vector3f eye, Matrix4f turn, float fov, float aspect, List<InstanceBatch> batches) {
        Matrix4f worldToView = turn.translate(-eye.x, -eye.y, -eye.z);
        Extent scene = Extent.ofAll(batches, worldToView);
        if (scene.isEmpty() || scene.min.z >= 0) {
            return new View(eye, worldToView, fov, aspect, 0.1f, 1);
        }
        float far = -scene.min.z * 1.1f;
        // A floor reaches behind the camera and is still far from it. The further the near plane, the finer the depths.
        float toCorner = (float) Math.hypot(1, Math.tan(fov / 2) * Math.hypot(1, aspect));
        float free = Math.max(-scene.max.z, clearance(eye, batches) / toCorner);
        float near = Math.max(Math.min(free, far) * 0.9f, Math.min(0.05f, far / 1000));
        return new View(eye, worldToView, fov, aspect, near, far);
    }

    /** The distance from a point to the nearest instance's box. */
    private static float clearance(Vector3fc point, List<InstanceBatch> batches) {
        float[] least = {Float.POSITIVE_INFINITY};
        Vector3f closest = new Vector3f();
        Extent.ofEach(
                batches,
                new Matrix4f(),
                (batch, instance, box) -> least[0] = Math.min(
                        least[0], closest.set(point).max(box.min).min(box.max).distance(point)));
        return least[0];
    }
}
