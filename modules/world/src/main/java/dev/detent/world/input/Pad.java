package dev.detent.world.input;

import dev.detent.world.Gamepad;
import dev.detent.world.GamepadAxis;
import dev.detent.world.GamepadButton;
import java.util.Arrays;

/** One gamepad slot. */
final class Pad extends Switches<GamepadButton> implements Gamepad {
    private final float[] fedAxes = new float[GamepadAxis.values().length];
    private final float[] axes = new float[fedAxes.length];
    private boolean fedConnected;
    private boolean connected;

    Pad() {
        super(GamepadButton.values().length, GamepadButton::ordinal);
    }

    @Override
    public boolean isConnected() {
        return connected;
    }

    @Override
    public float axis(GamepadAxis axis) {
        return axes[axis.ordinal()];
    }

    void feedButton(GamepadButton button, boolean down) {
        feed(button, down);
        fedConnected = true;
    }

    void feedAxis(GamepadAxis axis, float value) {
        boolean trigger = axis == GamepadAxis.LEFT_TRIGGER || axis == GamepadAxis.RIGHT_TRIGGER;
        fedAxes[axis.ordinal()] = Math.max(trigger ? 0 : -1, Math.min(1, value));
        fedConnected = true;
    }

    void disconnect() {
        releaseAll();
        Arrays.fill(fedAxes, 0);
        fedConnected = false;
    }

    @Override
    void advance() {
        super.advance();
        System.arraycopy(fedAxes, 0, axes, 0, axes.length);
        connected = fedConnected;
    }
}
