package dev.detent.world.actions;

import dev.detent.world.ActionFeed;
import dev.detent.world.ActionKind;
import dev.detent.world.Actions;
import dev.detent.world.input.InputChannels;
import dev.detent.world.input.InputView;
import java.util.Arrays;
import java.util.List;

/**
 * The actions as either the frames or the presentations see them, by {@linkplain DeclaredAction#channel channel}. A
 * button counts its changes, as a key does, and an axis and a motion are whole numbers of steps, so all are compact and
 * exact.
 */
final class ActionValues {
    static final int AXIS_STEPS = Short.MAX_VALUE;
    static final int MOTION_STEPS = 1 << 16;

    double[] now = {};
    double[] before = {};

    /**
     * What {@link ActionFeed} has set, in the same form but not in steps. {@link ActionInput} guards it with its lock.
     */
    double[] fed = {};

    private double[] fedBefore = {};

    final ControlReader controls;

    ActionValues(InputView input) {
        controls = new ControlReader(input.before.values, input.now.values);
    }

    void resize(int channels) {
        now = Arrays.copyOf(now, channels);
        before = Arrays.copyOf(before, channels);
        fed = Arrays.copyOf(fed, channels);
        fedBefore = Arrays.copyOf(fedBefore, channels);
    }

    /** Works out the next values from the controls and the feed. */
    void sample(List<DeclaredAction> actions, BindingTable bindings, double seconds) {
        System.arraycopy(now, 0, before, 0, now.length);
        for (int i = 0; i < actions.size(); i++) {
            DeclaredAction action = actions.get(i);
            for (int channel = action.offset(); channel < action.channel(Actions.SLOTS); channel++) {
                BoundControl[] bound = bindings.controlsAt(channel);
                if (bound.length == 0 && fed[channel] == 0 && now[channel] == 0) {
                    // Most slots have no player.
                    continue;
                }
                now[channel] = switch (action.kind()) {
                    case BUTTON -> button(channel, bound);
                    case AXIS -> axis(channel, bound);
                    case MOTION -> motion(channel, bound, seconds);
                    case POINT -> fed[channel];
                };
            }
        }
        System.arraycopy(fed, 0, fedBefore, 0, fed.length);
    }

    void capture(ActionCopy copy) {
        copy.now = copyOf(now, copy.now);
        copy.before = copyOf(before, copy.before);
        copy.fed = copyOf(fed, copy.fed);
        copy.fedBefore = copyOf(fedBefore, copy.fedBefore);
    }

    /** An action that was declared after the copy was made is at rest. */
    void restore(ActionCopy copy) {
        fill(now, copy.now);
        fill(before, copy.before);
        fill(fed, copy.fed);
        fill(fedBefore, copy.fedBefore);
    }

    /** Takes only the buttons' counts from a copy, and leaves every action as it is held. */
    void restoreCounts(ActionCopy copy, List<DeclaredAction> actions) {
        for (DeclaredAction action : actions) {
            int end = action.kind() == ActionKind.BUTTON ? action.channel(Actions.SLOTS) : 0;
            for (int channel = action.offset(); channel < end; channel++) {
                now[channel] = InputChannels.countLike(channel < copy.now.length ? copy.now[channel] : 0, now[channel]);
            }
        }
        fill(before, now);
    }

    private static double[] copyOf(double[] values, double[] spare) {
        double[] copy = spare.length == values.length ? spare : new double[values.length];
        fill(copy, values);
        return copy;
    }

    private static void fill(double[] dest, double[] values) {
        System.arraycopy(values, 0, dest, 0, values.length);
        Arrays.fill(dest, values.length, dest.length, 0);
    }

    /** Controls that overlap make one press: while one is held, pressing another does nothing. */
    private double button(int channel, BoundControl[] bound) {
        long presses = ControlReader.pressesIn(fed[channel]) - ControlReader.pressesIn(fedBefore[channel]);
        boolean down = ((long) fed[channel] & 1) == 1;
        boolean heldThroughout = down && presses == 0;
        for (BoundControl control : bound) {
            long own = controls.presses(control);
            boolean held = controls.isDown(control);
            presses = Math.max(presses, own);
            down |= held;
            heldThroughout |= held && own == 0;
        }
        long changes = (long) before[channel];
        if (heldThroughout) {
            return (double) (changes | 1);
        }
        return (double) (2 * (ControlReader.pressesIn(before[channel]) + presses) - (down ? 1 : 0));
    }

    private double axis(int channel, BoundControl[] bound) {
        double sum = fed[channel];
        for (BoundControl control : bound) {
            sum += controls.value(control);
        }
        return sum == 0 ? 0 : (int) Math.rint(Math.max(-1, Math.min(sum, 1)) * AXIS_STEPS);
    }

    private double motion(int channel, BoundControl[] bound, double seconds) {
        double sum = fed[channel];
        fed[channel] = 0;
        for (BoundControl control : bound) {
            sum += controls.value(control) * (control.source() == BoundControl.Source.MOUSE_MOTION ? 1 : seconds);
        }
        return (int) Math.rint(sum * MOTION_STEPS);
    }
}
