package dev.detent.world.input;

import dev.detent.world.Button;
import dev.detent.world.Input;
import dev.detent.world.Key;
import dev.detent.world.MouseButton;
import java.util.Arrays;
import org.joml.Vector2f;

/**
 * The state of the keyboard, mouse and gamepads. It keeps the events that are pending, which {@link InputBuffer} guards
 * with its lock, apart from the state that the current frame sees.
 */
final class InputState extends ButtonStates<Button> implements Input {
    private static final int KEYS = Key.values().length;

    final Vector2f pendingCursor = new Vector2f();
    final Vector2f pendingMotion = new Vector2f();
    final Vector2f pendingScroll = new Vector2f();
    final StringBuilder pendingText = new StringBuilder();
    private final Vector2f cursor = new Vector2f();
    private final Vector2f motion = new Vector2f();
    private final Vector2f scroll = new Vector2f();
    private final GamepadState[] gamepads = new GamepadState[GAMEPADS];
    private String text = "";

    InputState() {
        super(KEYS + MouseButton.values().length, InputState::indexOf);
        Arrays.setAll(gamepads, slot -> new GamepadState());
    }

    @Override
    public Vector2f cursor(Vector2f dest) {
        return dest.set(cursor);
    }

    @Override
    public Vector2f mouseMotion(Vector2f dest) {
        return dest.set(motion);
    }

    @Override
    public Vector2f scroll(Vector2f dest) {
        return dest.set(scroll);
    }

    @Override
    public String typedText() {
        return text;
    }

    @Override
    public GamepadState gamepad(int slot) {
        if (slot < 0 || slot >= GAMEPADS) {
            throw new IllegalArgumentException(
                    "A gamepad slot is from 0 to " + (GAMEPADS - 1) + ", but is " + slot + ".");
        }
        return gamepads[slot];
    }

    @Override
    void startFrame() {
        super.startFrame();
        cursor.set(pendingCursor);
        motion.set(pendingMotion);
        scroll.set(pendingScroll);
        text = pendingText.isEmpty() ? "" : pendingText.toString();
        pendingMotion.zero();
        pendingScroll.zero();
        pendingText.setLength(0);
        for (GamepadState gamepad : gamepads) {
            gamepad.startFrame();
        }
    }

    private static int indexOf(Button button) {
        return button instanceof Key key ? key.ordinal() : KEYS + ((MouseButton) button).ordinal();
    }
}
