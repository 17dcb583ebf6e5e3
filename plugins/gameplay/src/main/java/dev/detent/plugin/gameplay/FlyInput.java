package dev.detent.plugin.gameplay;

import dev.detent.world.Gamepad;
import dev.detent.world.GamepadAxis;
import dev.detent.world.GamepadButton;
import dev.detent.world.Input;
import dev.detent.world.Key;
import dev.detent.world.MouseButton;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Turns the keyboard, the mouse and the first gamepad into the turn and the move of a fly camera. */
final class FlyInput {
    private static final float TURN_RADIANS_PER_SECOND = 2;

    private final Input input;
    private final InputAxes axes;
    private final Gamepad pad;
    private final FlySettings settings;

    record FlySettings(float speed, float boost, float radiansPerPixel) {}

    FlyInput(Input input, FlySettings settings) {
        this.input = input;
        this.settings = settings;
        axes = new InputAxes(input);
        pad = input.gamepad(0);
    }

    boolean mouseLooks() {
        return input.isDown(MouseButton.RIGHT);
    }

    /** Gives the radians that the keys and the stick turn to the right in x, and up in y. */
    Vector2f steadyTurn(float seconds, Vector2f dest) {
        float step = TURN_RADIANS_PER_SECOND * seconds;
        return dest.set(
                step * (axes.keys(Key.RIGHT, Key.LEFT) + axes.stick(GamepadAxis.RIGHT_X)),
                step * (axes.keys(Key.UP, Key.DOWN) + axes.stick(GamepadAxis.RIGHT_Y)));
    }

    /** Likewise for this frame's mouse motion. */
    Vector2f mouseTurn(Vector2f dest) {
        return toTurn(input.mouseMotion(dest));
    }

    /** Converts a mouse motion to a turn, in place. */
    Vector2f toTurn(Vector2f motion) {
        float radians = mouseLooks() ? settings.radiansPerPixel() : 0;
        return motion.mul(radians, -radians);
    }

    /** Gives the metres to move to the right, up and back. */
    Vector3f move(float seconds, Vector3f dest) {
        dest.set(
                axes.keys(Key.D, Key.A) + axes.stick(GamepadAxis.LEFT_X),
                axes.keys(Key.E, Key.Q) + axes.stick(GamepadAxis.RIGHT_TRIGGER) - axes.stick(GamepadAxis.LEFT_TRIGGER),
                axes.keys(Key.S, Key.W) - axes.stick(GamepadAxis.LEFT_Y));
        boolean boosted = input.isDown(Key.LEFT_SHIFT) || pad.isDown(GamepadButton.LEFT_THUMB);
        return dest.mul(seconds * settings.speed() * (boosted ? settings.boost() : 1) / Math.max(1, dest.length()));
    }
}
