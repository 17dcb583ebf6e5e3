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
    /** A stick or a trigger counts as pressed from here on. */
    static final float PRESSED = 0.5f;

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

    boolean isDown(double[] values) {
        return switch (source) {
            case BUTTON -> ((long) values[channel] & 1) == 1;
            case STICK -> Math.abs(halved(values[channel])) >= PRESSED;
            case MOUSE_MOTION -> false;
        };
    }

    /** How often it has gone down between two samples. Any turn of the wheel is one tap. */
    long presses(double[] before, double[] now) {
        return switch (source) {
            case BUTTON -> ((long) now[channel] + 1) / 2 - ((long) before[channel] + 1) / 2;
            case STICK -> isDown(now) && !isDown(before) ? 1 : 0;
            case MOUSE_MOTION -> halved(now[channel]) != 0 ? 1 : 0;
        };
    }

    /** Its scaled value. A button that was tapped between two samples counts as held for the second. */
    double value(double[] before, double[] now) {
        if (source == Source.BUTTON) {
            return isDown(now) || presses(before, now) > 0 ? scale : 0;
        }
        double value = halved(now[channel]);
        return scale
                * (source == Source.STICK
                        ? Math.signum(value) * Math.max(0, Math.abs(value) - deadZone) / (1 - deadZone)
                        : value);
    }

    private double halved(double value) {
        return half == 0 ? value : Math.max(0, half * value);
    }
}
