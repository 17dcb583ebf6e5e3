package dev.detent.world.input;

import dev.detent.world.Button;
import dev.detent.world.GamepadAxis;
import dev.detent.world.GamepadButton;
import dev.detent.world.Input;
import dev.detent.world.Key;
import dev.detent.world.MouseButton;
import java.util.ArrayList;
import java.util.List;

/**
 * Numbers the channels of an {@link InputSample}. Recordings store a channel's name, so the numbers can change between
 * releases, and the names cannot.
 *
 * <p>A button's channel counts how often it has gone down or up, so an odd count means down. The difference between two
 * samples gives every press and release between them, in constant space.
 */
public final class InputChannels {
    private static final int KEYS = Key.values().length;
    private static final int GAMEPAD_BUTTONS = GamepadButton.values().length;
    private static final int GAMEPAD_AXES = GamepadAxis.values().length;

    /** The keys and the mouse buttons come first, and are this many. */
    public static final int BUTTONS = KEYS + MouseButton.values().length;

    // Each is followed by its channel for y.
    static final int CURSOR = BUTTONS;
    public static final int MOTION = CURSOR + 2;
    public static final int SCROLL = MOTION + 2;
    static final int PICTURE_SIZE = SCROLL + 2;
    static final int WINDOW_SIZE = PICTURE_SIZE + 2;

    static final int CONTENT_SCALE = WINDOW_SIZE + 2;
    static final int HAS_WINDOW = CONTENT_SCALE + 1;
    static final int HAS_OVERLAY = HAS_WINDOW + 1;

    private static final int FIRST_GAMEPAD = HAS_OVERLAY + 1;
    private static final int PER_GAMEPAD = 1 + GAMEPAD_BUTTONS + GAMEPAD_AXES;

    /** The name of each channel of an action starts with this; see {@link InputSample#actionNames}. */
    public static final String ACTION_PREFIX = "player";

    /** The number of channels. */
    public static final int COUNT = FIRST_GAMEPAD + Input.GAMEPADS * PER_GAMEPAD;

    private InputChannels() {}

    /** The names of all channels, by number. */
    public static List<String> names() {
        List<String> names = new ArrayList<>(COUNT);
        addNames("key.", Key.values(), names);
        addNames("mouse.", MouseButton.values(), names);
        for (String pair : List.of("cursor.", "motion.", "scroll.", "picture.", "window.")) {
            names.add(pair + "x");
            names.add(pair + "y");
        }
        names.addAll(List.of("window.scale", "window.open", "picture.overlay"));
        for (int slot = 0; slot < Input.GAMEPADS; slot++) {
            String gamepad = "gamepad" + slot + ".";
            names.add(gamepad + "connected");
            addNames(gamepad + "button.", GamepadButton.values(), names);
            addNames(gamepad + "axis.", GamepadAxis.values(), names);
        }
        return names;
    }

    public static int of(Button button) {
        return button instanceof Key key ? key.ordinal() : KEYS + ((MouseButton) button).ordinal();
    }

    /** A button's count, raised by one if that is needed to have it up or down like another count. */
    public static double countLike(double count, double other) {
        return count + (double) (((long) count ^ (long) other) & 1);
    }

    static boolean isButton(int channel) {
        int inGamepad = (channel - FIRST_GAMEPAD) % PER_GAMEPAD;
        return channel < BUTTONS || (inGamepad > 0 && inGamepad <= GAMEPAD_BUTTONS);
    }

    static boolean isScreen(int channel) {
        return channel >= PICTURE_SIZE && channel <= HAS_OVERLAY;
    }

    static int checkSlot(int slot) {
        if (slot < 0 || slot >= Input.GAMEPADS) {
            throw new IllegalArgumentException(
                    "A gamepad slot is from 0 to " + (Input.GAMEPADS - 1) + ", but is " + slot + ".");
        }
        return slot;
    }

    static int connected(int slot) {
        return FIRST_GAMEPAD + checkSlot(slot) * PER_GAMEPAD;
    }

    public static int of(int slot, GamepadButton button) {
        return connected(slot) + 1 + button.ordinal();
    }

    public static int of(int slot, GamepadAxis axis) {
        return connected(slot) + 1 + GAMEPAD_BUTTONS + axis.ordinal();
    }

    private static void addNames(String prefix, Enum<?>[] constants, List<String> names) {
        for (Enum<?> constant : constants) {
            names.add(prefix + constant.name());
        }
    }
}
