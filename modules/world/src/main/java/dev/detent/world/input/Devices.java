package dev.detent.world.input;

import dev.detent.world.Button;
import dev.detent.world.Input;
import dev.detent.world.Key;
import dev.detent.world.MouseButton;
import java.util.Arrays;
import org.joml.Vector2f;

/** All devices, each with what has been fed and what the frame sees. {@link InputQueue} guards the first. */
final class Devices extends Switches<Button> implements Input {
    private static final int KEYS = Key.values().length;

    final Vector2f fedCursor = new Vector2f();
    final Vector2f fedMotion = new Vector2f();
    final Vector2f fedScroll = new Vector2f();
    final StringBuilder fedText = new StringBuilder();
    private final Vector2f cursor = new Vector2f();
    private final Vector2f motion = new Vector2f();
    private final Vector2f scroll = new Vector2f();
    private final Pad[] pads = new Pad[GAMEPADS];
    private String text = "";

    Devices() {
        super(KEYS + MouseButton.values().length, Devices::indexOf);
        Arrays.setAll(pads, slot -> new Pad());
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
    public Pad gamepad(int slot) {
        if (slot < 0 || slot >= GAMEPADS) {
            throw new IllegalArgumentException(
                    "A gamepad slot is from 0 to " + (GAMEPADS - 1) + ", but is " + slot + ".");
        }
        return pads[slot];
    }

    @Override
    void advance() {
        super.advance();
        cursor.set(fedCursor);
        motion.set(fedMotion);
        scroll.set(fedScroll);
        text = fedText.isEmpty() ? "" : fedText.toString();
        fedMotion.zero();
        fedScroll.zero();
        fedText.setLength(0);
        for (Pad pad : pads) {
            pad.advance();
        }
    }

    private static int indexOf(Button button) {
        return button instanceof Key key ? key.ordinal() : KEYS + ((MouseButton) button).ordinal();
    }
}
