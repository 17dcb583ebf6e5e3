package dev.detent.world.actions;

import dev.detent.world.GamepadAxis;
import dev.detent.world.Input;
import dev.detent.world.input.InputChannels;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads controls from the input of either the frames or the presentations. It leaves out what the player did while a
 * rebinding waited: a button or a stick from that time counts again only after it has been let go.
 */
final class ControlReader {
    /** A stick or a trigger presses a button from here on. */
    private static final double PRESSED = 0.5;

    /** An ignored stick counts as let go below this, which leaves room for one that does not centre exactly. */
    private static final double AT_REST = 0.25;

    private static final int[] STICKS = IntStream.range(0, Input.GAMEPADS)
            .flatMap(gamepad -> Stream.of(GamepadAxis.values()).mapToInt(axis -> InputChannels.of(gamepad, axis)))
            .toArray();

    private final double[] before;
    private final double[] now;

    /** By channel: a button's count of changes, a stick's position or the mouse's motion that is to be left out. */
    private final double[] ignored = new double[InputChannels.COUNT];

    ControlReader(double[] before, double[] now) {
        this.before = before;
        this.now = now;
    }

    /** Leaves out all that has led to these values of the channels. */
    void ignore(double[] values) {
        System.arraycopy(values, 0, ignored, 0, ignored.length);
    }

    /** Undoes {@link #ignore}, whose counts mean nothing once the input has been restored. */
    void ignoreNothing() {
        Arrays.fill(ignored, 0);
    }

    /** Call it before a sample is read. */
    void startSample() {
        for (int stick : STICKS) {
            if (ignored[stick] != 0 && now[stick] * Math.signum(ignored[stick]) < AT_REST) {
                ignored[stick] = 0;
            }
        }
    }

    /** Call it after a sample has been read, since motion belongs to one sample only. */
    void endSample() {
        Arrays.fill(ignored, InputChannels.MOTION, InputChannels.SCROLL + 2, 0);
    }

    boolean isDown(BoundControl control) {
        int channel = control.channel();
        return switch (control.source()) {
            case BUTTON -> ((long) now[channel] & 1) == 1 && now[channel] > ignored[channel];
            case STICK -> ignored[channel] == 0 && Math.abs(control.halved(now[channel])) >= PRESSED;
            case MOUSE_MOTION -> false;
        };
    }

    /** How often it has gone down since the sample before. Any turn of the wheel is one tap. */
    long presses(BoundControl control) {
        int channel = control.channel();
        return switch (control.source()) {
            case BUTTON ->
                Math.max(0, pressesIn(now[channel]) - pressesIn(Math.max(before[channel], ignored[channel])));
            case STICK -> isDown(control) && Math.abs(control.halved(before[channel])) < PRESSED ? 1 : 0;
            case MOUSE_MOTION -> control.halved(now[channel] - ignored[channel]) != 0 ? 1 : 0;
        };
    }

    /** Its scaled value. A button that was tapped between two samples counts as held for the second. */
    double value(BoundControl control) {
        return switch (control.source()) {
            case BUTTON -> isDown(control) || presses(control) > 0 ? control.scale() : 0;
            case STICK -> ignored[control.channel()] == 0 ? control.stickValue(now[control.channel()]) : 0;
            case MOUSE_MOTION -> motionIn(now, control);
        };
    }

    /** The scaled motion of the mouse in the present sample, or in the events that will make the next. */
    double motionIn(double[] values, BoundControl control) {
        return control.scale() * control.halved(values[control.channel()] - ignored[control.channel()]);
    }

    /** A button's channel counts its presses and its releases together. */
    static long pressesIn(double changes) {
        return ((long) changes + 1) / 2;
    }
}
