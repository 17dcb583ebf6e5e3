package dev.detent.world.input;

import dev.detent.plugin.Data;
import dev.detent.world.display.Screen;
import java.util.List;
import org.joml.Vector2f;

/** All the input of one frame or presentation. It is what a recording stores of a frame. */
public final class InputSample {
    /** By {@link InputChannels channel}. Each is a whole number or a float. */
    public final double[] values = new double[InputChannels.COUNT];

    /** The channels of the players' actions. Names are only ever added, and the values are at least as many. */
    public List<String> actionNames = List.of();

    public double[] actionValues = {};

    public String text = "";
    public List<InputCommand> commands = List.of();

    /** Becomes a copy of another, with which it shares the actions. */
    public void set(InputSample other) {
        System.arraycopy(other.values, 0, values, 0, values.length);
        actionNames = other.actionNames;
        actionValues = other.actionValues;
        text = other.text;
        commands = other.commands;
    }

    /** The payloads of the commands with a slot and a name. */
    public List<Data> commands(int slot, String name) {
        return commands.isEmpty()
                ? List.of()
                : commands.stream()
                        .filter(command ->
                                command.slot() == slot && command.name().equals(name))
                        .map(InputCommand::payload)
                        .toList();
    }

    Screen screen() {
        return new Screen(
                (int) values[InputChannels.PICTURE_SIZE],
                (int) values[InputChannels.PICTURE_SIZE + 1],
                values[InputChannels.HAS_OVERLAY] != 0,
                values[InputChannels.HAS_WINDOW] != 0,
                (int) values[InputChannels.WINDOW_SIZE],
                (int) values[InputChannels.WINDOW_SIZE + 1],
                (float) values[InputChannels.CONTENT_SCALE]);
    }

    void setScreen(Screen screen) {
        values[InputChannels.PICTURE_SIZE] = screen.pictureWidth();
        values[InputChannels.PICTURE_SIZE + 1] = screen.pictureHeight();
        values[InputChannels.HAS_OVERLAY] = screen.hasOverlay() ? 1 : 0;
        values[InputChannels.HAS_WINDOW] = screen.hasWindow() ? 1 : 0;
        values[InputChannels.WINDOW_SIZE] = screen.windowWidth();
        values[InputChannels.WINDOW_SIZE + 1] = screen.windowHeight();
        values[InputChannels.CONTENT_SCALE] = screen.contentScale();
    }

    Vector2f pair(int channel, Vector2f dest) {
        return dest.set((float) values[channel], (float) values[channel + 1]);
    }
}
