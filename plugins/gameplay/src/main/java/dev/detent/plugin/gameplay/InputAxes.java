package dev.detent.plugin.gameplay;

import dev.detent.world.GamepadAxis;
import dev.detent.world.Input;
import dev.detent.world.Key;

/** Turns keys and the first gamepad's sticks into values from -1 to 1. */
final class InputAxes {
    private static final float DEAD_ZONE = 0.15f;

    private final Input input;

    InputAxes(Input input) {
        this.input = input;
    }

    float keys(Key more, Key less) {
        return held(more) - held(less);
    }

    float stick(GamepadAxis axis) {
        float value = input.gamepad(0).axis(axis);
        return Math.signum(value) * Math.max(0, Math.abs(value) - DEAD_ZONE) / (1 - DEAD_ZONE);
    }

    /** A key that was pressed and released between two frames counts as held for the second one. */
    private float held(Key key) {
        return input.isDown(key) || input.wasPressed(key) ? 1 : 0;
    }
}
