package dev.detent.world.input;

import dev.detent.plugin.Data;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import dev.detent.world.Actions;
import dev.detent.world.Input;
import java.util.List;
import java.util.stream.Stream;

/**
 * Saves the input of the last frame by the names of its channels. Of the events that wait for the next frame, only
 * the commands that the game itself has sent are saved, and the screen is this machine's.
 */
public final class SavedInput {
    /** Beyond this, a count of presses is no longer exact. */
    private static final double MAX_COUNT = 0x1p52;

    private SavedInput() {}

    public static void save(InputBuffer input, SaveWriter out) {
        List<String> names = InputChannels.names();
        double[] values = input.ofFrame().values;
        for (int channel = 0; channel < values.length; channel++) {
            if (Double.compare(values[channel], 0) != 0 && !InputChannels.isScreen(channel)) {
                out.number(names.get(channel), values[channel]);
            }
        }
        InputCopy copy = new InputCopy();
        input.capture(copy);
        if (!copy.sentByFrame.isEmpty()) {
            out.<InputCommand>sections("commands", copy.sentByFrame, (entry, command) -> {
                entry.number("slot", command.slot());
                entry.text("name", command.name());
                entry.object("payload", command.payload());
            });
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
        List<InputCommand> replaced = copy.sentByFrame;
        copy.sentByFrame = in.has("commands")
                ? in.sections("commands").stream().map(SavedInput::loadCommand).toList()
                : List.of();
        copy.pending.commands = Stream.concat(
                        copy.sentByFrame.stream(),
                        copy.pending.commands.stream()
                                .filter(command -> replaced.stream().noneMatch(other -> other == command)))
                .toList();
        input.restore(copy, keepsControls);
    }

    private static InputCommand loadCommand(SaveReader in) {
        String name = in.text("name");
        return new InputCommand(
                in.integer("slot", InputCommand.NO_SLOT, Actions.SLOTS - 1),
                name,
                CommandPayloads.checkedCopy(name, in.object("payload", Data.class)));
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
