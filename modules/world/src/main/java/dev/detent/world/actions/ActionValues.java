package dev.detent.world.actions;

import dev.detent.world.ActionFeed;
import dev.detent.world.ActionKind;
import dev.detent.world.Actions;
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

    /** The channel of a control that has just been bound. It is ignored until it is let go. */
    int mutedChannel = -1;

    void resize(int channels) {
        now = Arrays.copyOf(now, channels);
        before = Arrays.copyOf(before, channels);
        fed = Arrays.copyOf(fed, channels);
        fedBefore = Arrays.copyOf(fedBefore, channels);
    }

    /**
     * Works out the next values from the controls and the feed.
     *
     * @param muted whether all controls are ignored
     */
    void sample(ActionTable actions, BindingTable bindings, InputView input, double seconds, boolean muted) {
        System.arraycopy(now, 0, before, 0, now.length);
        boolean mutedIsDown = false;
        List<DeclaredAction> all = actions.all();
        for (int i = 0; i < all.size(); i++) {
            DeclaredAction action = all.get(i);
            if (action.kind() == ActionKind.POINT) {
                System.arraycopy(fed, action.offset(), now, action.offset(), Actions.SLOTS * action.width());
                continue;
            }
            for (int slot = 0; slot < Actions.SLOTS; slot++) {
                int channel = action.channel(slot);
                BoundControl[] controls = bindings.controlsOf(slot, action);
                int count = muted ? 0 : controls.length;
                now[channel] = action.kind() == ActionKind.BUTTON
                        ? button(channel, controls, count, input)
                        : amount(channel, action.kind(), controls, count, input, seconds);
                for (int c = 0; mutedChannel >= 0 && c < controls.length; c++) {
                    mutedIsDown |= controls[c].channel() == mutedChannel && controls[c].isDown(input.now.values);
                }
            }
        }
        mutedChannel = mutedIsDown ? mutedChannel : -1;
        System.arraycopy(fed, 0, fedBefore, 0, fed.length);
    }

    /** While one control is held, pressing another does nothing. */
    private double button(int channel, BoundControl[] controls, int count, InputView input) {
        long presses = ((long) fed[channel] + 1) / 2 - ((long) fedBefore[channel] + 1) / 2;
        boolean down = ((long) fed[channel] & 1) == 1;
        boolean heldThroughout = down && presses == 0;
        for (int i = 0; i < count; i++) {
            if (controls[i].channel() != mutedChannel) {
                long own = controls[i].presses(input.before.values, input.now.values);
                boolean held = controls[i].isDown(input.now.values);
                presses += own;
                down |= held;
                heldThroughout |= held && own == 0;
            }
        }
        long changes = (long) before[channel];
        boolean wasDown = (changes & 1) == 1;
        if (heldThroughout) {
            return (double) (changes + (wasDown ? 0 : 1));
        }
        return (double) (changes + (wasDown ? 1 : 0) + 2 * presses - (down ? 1 : 0));
    }

    private double amount(
            int channel, ActionKind kind, BoundControl[] controls, int count, InputView input, double seconds) {
        double sum = fed[channel];
        for (int i = 0; i < count; i++) {
            if (controls[i].channel() != mutedChannel) {
                boolean isRate = kind == ActionKind.MOTION && controls[i].source() != BoundControl.Source.MOUSE_MOTION;
                sum += controls[i].value(input.before.values, input.now.values) * (isRate ? seconds : 1);
            }
        }
        if (kind == ActionKind.AXIS) {
            return (int) Math.rint(Math.max(-1, Math.min(sum, 1)) * AXIS_STEPS);
        }
        fed[channel] = 0;
        return (int) Math.rint(sum * MOTION_STEPS);
    }
}
