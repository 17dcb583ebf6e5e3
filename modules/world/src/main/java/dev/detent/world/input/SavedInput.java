package dev.detent.world.input;

import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import dev.detent.world.Input;
import java.util.List;

/**
 * Saves the input of the last frame by the names of its channels. The events that wait for the next frame are not
 * state, and the screen is this machine's.
 */
public final class SavedInput {
    /** Beyond this, a count of presses is no longer exact. */
    private static final double MAX_COUNT = 0x1p52;

    private SavedInput() {}

    public static void save(InputBuffer input, SaveWriter out) {
        List<String> names = InputChannels.names();
        double[] values = input.ofFrame().values;
        for (int channel = 0; channel < values.length; channel++) {
            if (values[channel] != 0 && !InputChannels.isScreen(channel)) {
                out.number(names.get(channel), values[channel]);
            }
        }
    }

    /** See {@link InputBuffer#restore}. */
    public static void load(InputBuffer input, SaveReader in, boolean keepsControls) {
        InputCopy copy = new InputCopy();
        input.capture(copy);
        List<String> names = InputChannels.names();
        for (int channel = 0; channel < names.size(); channel++) {
            if (!InputChannels.isScreen(channel)) {
                String name = names.get(channel);
                double value = in.has(name) ? in.finiteDouble(name) : 0;
                boolean fits = InputChannels.isButton(channel)
                        ? isCount(value)
                        : Math.abs(value) <= (channel > InputChannels.HAS_OVERLAY ? 1 : Float.MAX_VALUE);
                if (!fits) {
                    throw in.error('"' + name + "\" cannot be " + value);
                }
                boolean motion = channel >= InputChannels.MOTION && channel < InputChannels.PICTURE_SIZE;
                copy.before.values[channel] = value;
                copy.now.values[channel] = value;
                copy.pending.values[channel] = motion ? 0 : value;
            }
        }
        copy.now.text = "";
        copy.now.commands = List.of();
        input.restore(copy, keepsControls);
    }

    /** Whether a value can be the count of a button's changes. */
    public static boolean isCount(double value) {
        return value >= 0 && value <= MAX_COUNT && value == Math.rint(value);
    }

    public static SavedType<?> gamepadType(InputBuffer input) {
        return SavedType.of(
                "world.gamepad", GamepadState.class, (out, gamepad) -> out.number("slot", gamepad.slot), in ->
                        (GamepadState) input.input().gamepad(in.integer("slot", 0, Input.GAMEPADS - 1)));
    }
}
