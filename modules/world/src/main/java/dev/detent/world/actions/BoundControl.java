package dev.detent.world.actions;

import dev.detent.world.Binding;
import dev.detent.world.GamepadAxis;
import dev.detent.world.GamepadButton;
import dev.detent.world.Key;
import dev.detent.world.MouseButton;
import dev.detent.world.input.InputChannels;
import dev.detent.world.input.InputSample;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A binding as the channel of an {@link InputSample} that it reads.
 *
 * @param half 1 or -1 if it takes only that half of an axis, and otherwise 0
 */
record BoundControl(int channel, Source source, int half, float scale, float deadZone) {
    enum Source {
        BUTTON,
        STICK,

        /** The mouse's movement or its wheel, whose value is an amount since the sample before. */
        MOUSE_MOTION
    }

    /** Empty for a gamepad's control if the player has no gamepad. */
    static Optional<BoundControl> of(Binding binding, int gamepad) {
        String control = binding.control();
        int half = control.endsWith("+") ? 1 : control.endsWith("-") ? -1 : 0;
        String name = control.substring(control.indexOf('.') + 1, control.length() - Math.abs(half));
        int channel;
        Source source = Source.BUTTON;
        if (control.startsWith("key.")) {
            channel = InputChannels.of(Key.valueOf(name));
        } else if (control.startsWith("mouse.")) {
            channel = switch (name) {
                case "X" -> InputChannels.MOTION;
                case "Y" -> InputChannels.MOTION + 1;
                case "WHEEL" -> InputChannels.SCROLL + 1;
                default -> InputChannels.of(MouseButton.valueOf(name));
            };
            source = channel < InputChannels.BUTTONS ? Source.BUTTON : Source.MOUSE_MOTION;
        } else if (gamepad == PlayerBindings.NO_GAMEPAD) {
            return Optional.empty();
        } else if (Stream.of(GamepadAxis.values()).anyMatch(axis -> axis.name().equals(name))) {
            channel = InputChannels.of(gamepad, GamepadAxis.valueOf(name));
            source = Source.STICK;
        } else {
            channel = InputChannels.of(gamepad, GamepadButton.valueOf(name));
        }
        return Optional.of(new BoundControl(channel, source, half, binding.scale(), binding.deadZone()));
    }

    /** The scaled value of a stick or a trigger, which rises evenly from the edge of the dead zone. */
    double stickValue(double position) {
        double value = halved(position);
        return Math.abs(value) <= deadZone ? 0 : scale * (value - Math.copySign(deadZone, value)) / (1.0 - deadZone);
    }

    double halved(double value) {
        return half == 0 ? value : Math.max(0, half * value);
    }
}
