package dev.detent.world.input;

import dev.detent.tick.api.state.StateReference;
import dev.detent.world.Gamepad;
import dev.detent.world.GamepadAxis;
import dev.detent.world.GamepadButton;

/** The buttons and axes of one gamepad slot. */
final class GamepadState extends ButtonStates<GamepadButton> implements Gamepad, StateReference {
    private final InputState input;
    final int slot;

    GamepadState(InputState input, int slot) {
        this.input = input;
        this.slot = slot;
    }

    @Override
    public boolean isConnected() {
        return view().now.values[InputChannels.connected(slot)] != 0;
    }

    @Override
    public float axis(GamepadAxis axis) {
        return (float) view().now.values[InputChannels.of(slot, axis)];
    }

    @Override
    public String stateName() {
        return "gamepad " + slot;
    }

    @Override
    InputView view() {
        return input.view();
    }

    @Override
    int channelOf(GamepadButton button) {
        return InputChannels.of(slot, button);
    }
}
