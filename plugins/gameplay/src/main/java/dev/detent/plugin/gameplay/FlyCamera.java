package dev.detent.plugin.gameplay;

import dev.detent.render.Window;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.Rotations;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Flies its actor by hand. The actor's pose is all of its state, and with no input it is left alone. */
final class FlyCamera implements Component, TickFunction {
    private static final float MAX_PITCH = (float) Math.toRadians(89);

    /** The real clock has no cap, and a hitch must not fling the camera away. */
    private static final float MAX_SECONDS = 0.25f;

    private final Actor actor;
    private final FlyControls controls;
    private final @Nullable Window window;
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f position = new Vector3f();
    private final Vector3f direction = new Vector3f();
    private final Vector3f signs = new Vector3f();
    private final Vector2f turn = new Vector2f();
    private boolean cursorCaptured;

    FlyCamera(Actor actor, FlyControls controls, @Nullable Window window) {
        this.actor = actor;
        this.controls = controls;
        this.window = window;
    }

    @Override
    public void tick(TickContext context) {
        float seconds = Math.min(context.deltaSeconds(), MAX_SECONDS);
        captureCursor(controls.mouseLooks());
        MirroredAxes.flipForView(actor.rotation(rotation), MirroredAxes.signs(actor, signs));
        if (controls.turn(seconds, turn).lengthSquared() > 0) {
            Quaternionf view = turnedRotation();
            rotation.set(view);
            actor.setRotation(MirroredAxes.flipForView(view, signs));
        }
        if (controls.move(seconds, direction).lengthSquared() > 0) {
            float up = direction.y;
            direction.y = 0;
            actor.setPosition(
                    actor.position(position).add(direction.rotate(rotation)).add(0, up, 0));
        }
    }

    @Override
    public void end() {
        captureCursor(false);
    }

    /** The yaw comes from the right-hand axis, which stays level even when the camera looks straight down. */
    private Quaternionf turnedRotation() {
        rotation.transformPositiveX(direction);
        float yaw = (float) StrictMath.atan2(-direction.z, direction.x) - turn.x;
        rotation.transformPositiveZ(direction);
        float pitch = (float) StrictMath.atan2(-direction.y, StrictMath.hypot(direction.x, direction.z)) + turn.y;
        return Rotations.aboutY(yaw).mul(Rotations.aboutX(Math.max(-MAX_PITCH, Math.min(MAX_PITCH, pitch))));
    }

    private void captureCursor(boolean hold) {
        if (window != null && hold != cursorCaptured) {
            window.setCursorCaptured(hold);
            cursorCaptured = hold;
        }
    }
}
