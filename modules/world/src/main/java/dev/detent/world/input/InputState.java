package dev.detent.world.input;

import dev.detent.plugin.Data;
import dev.detent.world.Button;
import dev.detent.world.Gamepad;
import dev.detent.world.Input;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector2f;

/** The {@link Input} service. It needs no lock, since its view changes only while no tick function runs. */
final class InputState extends ButtonStates<Button> implements Input {
    private final GamepadState[] gamepads = new GamepadState[GAMEPADS];
    private InputView view;

    InputState(InputView view) {
        this.view = view;
        Arrays.setAll(gamepads, slot -> new GamepadState(this, slot));
    }

    @Override
    public Vector2f cursor(Vector2f dest) {
        return view.now.pair(InputChannels.CURSOR, dest);
    }

    @Override
    public Vector2f mouseMotion(Vector2f dest) {
        return view.now.pair(InputChannels.MOTION, dest);
    }

    @Override
    public Vector2f scroll(Vector2f dest) {
        return view.now.pair(InputChannels.SCROLL, dest);
    }

    @Override
    public String typedText() {
        return view.now.text;
    }

    @Override
    public List<Data> commands(String name) {
        return view.now.commands(InputCommand.NO_SLOT, name);
    }

    @Override
    public Gamepad gamepad(int slot) {
        return gamepads[InputChannels.checkSlot(slot)];
    }

    void show(InputView next) {
        view = next;
    }

    @Override
    InputView view() {
        return view;
    }

    @Override
    int channelOf(Button button) {
        return InputChannels.of(button);
    }
}
