package dev.detent.launcher.command;

import dev.detent.render.Rendering;
import dev.detent.world.Input;
import dev.detent.world.Key;
import dev.detent.world.MouseButton;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;

/**
 * A view that the watcher of a replay steers with W, A, S, D, E, Q, Shift and the right mouse button. It is no actor.
 */
final class FreeViewCamera {
    private static final float METRES_PER_SECOND = 8;
    private static final float BOOST = 4;
    private static final float RADIANS_PER_PIXEL = 0.003f;
    private static final float MAX_PITCH = 1.55f;

    private final Input input;
    private final Rendering rendering;
    private final Vector3f position = new Vector3f();
    private float yaw;
    private float pitch;
    private boolean active;

    FreeViewCamera(Input input, Rendering rendering) {
        this.input = input;
        this.rendering = rendering;
    }

    /** Takes over from the game's camera where that is, or gives the view back. */
    void toggle() {
        active = !active;
        rendering.overrideViewPose(null);
        Matrix4f pose = rendering.viewPose(new Matrix4f());
        pose.getTranslation(position);
        yaw = (float) Math.atan2(-pose.m02(), pose.m00());
        pitch = (float) Math.atan2(-pose.m21(), Math.hypot(pose.m20(), pose.m22()));
    }

    void move(float seconds) {
        if (!active) {
            return;
        }
        if (input.isDown(MouseButton.RIGHT)) {
            Vector2f motion = input.mouseMotion(new Vector2f()).mul(RADIANS_PER_PIXEL);
            yaw -= motion.x;
            pitch = Math.max(-MAX_PITCH, Math.min(pitch - motion.y, MAX_PITCH));
        }
        Matrix4f pose = new Matrix4f().rotationY(yaw).rotateX(pitch);
        Vector3f direction = pose.transformDirection(new Vector3f(axis(Key.D, Key.A), 0, axis(Key.S, Key.W)))
                .add(0, axis(Key.E, Key.Q), 0);
        position.fma(seconds * METRES_PER_SECOND * (input.isDown(Key.LEFT_SHIFT) ? BOOST : 1), direction);
        rendering.overrideViewPose(pose.setTranslation(position));
    }

    private float axis(Key more, Key less) {
        return Boolean.compare(input.isDown(more), input.isDown(less));
    }
}
