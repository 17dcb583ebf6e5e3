package dev.detent.world.input;

import dev.detent.world.Gamepad;
import dev.detent.world.GamepadAxis;
import dev.detent.world.GamepadButton;
import java.util.Arrays;

/** The buttons and axes of one gamepad slot. */
final class GamepadState extends ButtonStates<GamepadButton> implements Gamepad {
    private final float[] pendingAxes = new float[GamepadAxis.values().length];
    private final float[] axes = new float[pendingAxes.length];
    private boolean pendingConnected;
    private boolean connected;

    GamepadState() {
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

    void setButton(GamepadButton button, boolean down) {
        setPending(button, down);
        pendingConnected = true;
    }

    void setAxis(GamepadAxis axis, float value) {
        boolean trigger = axis == GamepadAxis.LEFT_TRIGGER || axis == GamepadAxis.RIGHT_TRIGGER;
        pendingAxes[axis.ordinal()] = Math.max(trigger ? 0 : -1, Math.min(1, value));
        pendingConnected = true;
    }

    void disconnect() {
        releaseAll();
        Arrays.fill(pendingAxes, 0);
        pendingConnected = false;
    }

    @Override
    void startFrame() {
        super.startFrame();
        System.arraycopy(pendingAxes, 0, axes, 0, axes.length);
        connected = pendingConnected;
    }
}
