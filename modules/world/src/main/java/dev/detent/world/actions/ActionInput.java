package dev.detent.world.actions;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.tick.api.host.CallerCheck;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.world.ActionFeed;
import dev.detent.world.ActionKind;
import dev.detent.world.Actions;
import dev.detent.world.Binding;
import dev.detent.world.Bindings;
import dev.detent.world.PlayerActions;
import dev.detent.world.input.InputBuffer;
import dev.detent.world.input.InputChannels;
import dev.detent.world.input.InputSample;
import dev.detent.world.input.InputView;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Vector3fc;

/**
 * The players' actions in one engine. It samples them for each frame and each presentation, after the {@link
 * InputBuffer} has.
 */
public final class ActionInput implements Actions, ActionFeed {
    /** The version of bindings files. */
    public static final int FORMAT = BindingsFormat.FORMAT;

    private final InputBuffer input;
    private final CallerCheck callers;
    final ActionTable table = new ActionTable();
    private final BindingTable bindings = new BindingTable(table);
    private final PlayerRebinding rebinding;
    private final ActionValues frames;
    private final ActionValues presentations;
    private final PlayerActionState[] players = new PlayerActionState[SLOTS];

    private final double[] pending = new double[InputChannels.COUNT];

    /** In a replay, for each recorded channel so far, the channel of the same action here, or -1. */
    private int[] replayedChannels = {};

    public ActionInput(InputBuffer input, CallerCheck callers) {
        this.input = input;
        this.callers = callers;
        frames = new ActionValues(input.framesView());
        presentations = new ActionValues(input.presentationsView());
        rebinding = new PlayerRebinding(table, bindings, input, callers, frames.controls);
        Arrays.setAll(players, slot -> new PlayerActionState(this, table, slot));
    }

    public Bindings bindings() {
        return rebinding;
    }

    /** Reads a game's bindings file, whose format has been checked. */
    public void readGameFile(Data file) {
        BindingsFormat.readActions(
                file.allowKeys("the bindings", List.of("$schema", "format", "actions", "players")), table);
        bindings.setGamePlayers(BindingsFormat.readPlayers(file));
        resize();
    }

    /** Reads a user's bindings file, whose format has been checked. If that throws, nothing has changed. */
    public void readUserFile(Data file) {
        bindings.setUserPlayers(BindingsFormat.readUserPlayers(file));
    }

    /** The keys and buttons that are bound for a player now, as channels of {@link InputChannels}. */
    public BitSet buttonsOf(int slot) {
        bindings.update();
        BitSet channels = new BitSet();
        table.all().stream()
                .flatMap(action -> Stream.of(bindings.controlsAt(action.channel(slot))))
                .filter(control -> control.source() == BoundControl.Source.BUTTON)
                .forEach(control -> channels.set(control.channel()));
        return channels;
    }

    /** The number of a player's gamepad, or -1 if they have none. */
    public int gamepadOf(int slot) {
        return bindings.gamepadOf(slot);
    }

    /**
     * An error for each name under a file's players that is no action with controls. Ask once plugins have declared
     * theirs.
     */
    public List<InputException> unknownActionsIn(Data file) {
        List<String> known = rebinding.actions();
        return BindingsFormat.boundActions(file).stream()
                .filter(name -> !known.contains(name.asString()))
                .map(name -> name.unknown("action", known))
                .toList();
    }

    /**
     * Gives a listener each change, as a function from the content of a user's file, which may be absent, to its new
     * content. The function throws what {@link #readUserFile} would.
     */
    public void onBindingsChanged(Consumer<UnaryOperator<Data>> listener) {
        rebinding.onChange(listener);
    }

    /** Samples the actions of the frame or the presentation that has just started. */
    public synchronized void sample(long deltaNanos) {
        InputView view = input.view();
        ControlReader controls = values().controls;
        controls.startSample();
        if (rebinding.mutesControls()) {
            controls.ignore(view.now.values);
            if (input.isPresenting()) {
                rebinding.capture();
            }
        }
        if (input.isReplayed() && !input.isPresenting()) {
            takeRecorded(view.now);
        } else {
            bindings.update();
            values().sample(table.all(), bindings, deltaNanos / 1e9);
        }
        controls.endSample();
        view.now.actionNames = table.channelNames();
        view.now.actionValues = values().now;
    }

    public void visitState(StateVisitor visitor) {
        for (int channel = 0; channel < frames.now.length; channel++) {
            if (frames.now[channel] != 0) {
                // A scope for each, so that the order of the declarations does not count.
                visitor.enter(table.channelNames().get(channel));
                visitor.number("", frames.now[channel]);
                visitor.leave();
            }
        }
    }

    public synchronized void capture(ActionCopy copy) {
        frames.capture(copy);
    }

    /** See {@link InputBuffer#restore}, which must come first. */
    public synchronized void restore(ActionCopy copy, boolean keepsControls) {
        if (keepsControls) {
            frames.restoreCounts(copy, table.all());
        } else {
            frames.restore(copy);
        }
        frames.controls.ignoreNothing();
    }

    public int declaredCount() {
        return table.all().size();
    }

    /** Undoes the declarations of a load that has failed. No frame may have run since there were that many. */
    public synchronized void keepFirstDeclared(int count) {
        table.truncate(count);
        resize();
        bindings.update();
    }

    @Override
    public PlayerActions player(int slot) {
        return players[ActionTable.checkSlot(slot)];
    }

    @Override
    public void declare(String name, ActionKind kind, String... controls) {
        declare(name, kind, Stream.of(controls).map(Binding::of).toList());
    }

    synchronized void declare(String name, ActionKind kind, List<Binding> controls) {
        callers.requireChange("Actions.declare");
        table.declare(Data.of(name), requireNonNull(kind, "kind"), controls);
        resize();
    }

    @Override
    public synchronized void press(int slot, String action) {
        feedButton(channelOf(slot, action, ActionKind.BUTTON), true);
    }

    @Override
    public synchronized void release(int slot, String action) {
        feedButton(channelOf(slot, action, ActionKind.BUTTON), false);
    }

    @Override
    public synchronized void setAxis(int slot, String action, float value) {
        feed(channelOf(slot, action, ActionKind.AXIS), Math.max(-1, Math.min(requireFinite(value), 1)));
    }

    @Override
    public synchronized void addMotion(int slot, String action, float amount) {
        int channel = channelOf(slot, action, ActionKind.MOTION);
        frames.fed[channel] += requireFinite(amount);
        presentations.fed[channel] += amount;
    }

    @Override
    public synchronized void setPoint(int slot, String action, Vector3fc point) {
        int channel = channelOf(slot, action, ActionKind.POINT);
        for (int part = 0; part < 3; part++) {
            requireFinite(point.get(part));
        }
        for (int part = 0; part < 3; part++) {
            // Adding zero turns a negative zero into the one that an unset point has.
            feed(channel + part, point.get(part) + 0f);
        }
    }

    @Override
    public void send(int slot, String command, Data payload) {
        input.send(ActionTable.checkSlot(slot), command, payload);
    }

    ActionValues values() {
        return input.isPresenting() ? presentations : frames;
    }

    InputSample sample() {
        return input.view().now;
    }

    synchronized float unseenMotion(int slot, DeclaredAction action) {
        if (!input.isPresenting()) {
            throw new IllegalStateException(
                    "PlayerActions.unseenMotion is for presentations, since its value depends on timing.");
        }
        if (input.isReplayed() || rebinding.mutesControls()) {
            return 0;
        }
        input.pendingValues(pending);
        double sum = 0;
        for (BoundControl control : bindings.controlsAt(action.channel(slot))) {
            if (control.source() == BoundControl.Source.MOUSE_MOTION) {
                sum += frames.controls.motionIn(pending, control);
            }
        }
        return (float) sum;
    }

    private int channelOf(int slot, String action, ActionKind kind) {
        return table.get(action, kind).channel(ActionTable.checkSlot(slot));
    }

    private void feedButton(int channel, boolean down) {
        frames.fed[channel] = InputChannels.countLike(frames.fed[channel], down ? 1 : 0);
        presentations.fed[channel] = InputChannels.countLike(presentations.fed[channel], down ? 1 : 0);
    }

    private void feed(int channel, double value) {
        frames.fed[channel] = value;
        presentations.fed[channel] = value;
    }

    private synchronized void resize() {
        if (frames.now.length != table.channelNames().size()) {
            frames.resize(table.channelNames().size());
            presentations.resize(table.channelNames().size());
            replayedChannels = new int[0];
        }
    }

    /** A recorded action that this build lacks is passed over. */
    private void takeRecorded(InputSample recorded) {
        int known = replayedChannels.length;
        if (known < recorded.actionNames.size()) {
            replayedChannels = Arrays.copyOf(replayedChannels, recorded.actionNames.size());
            for (int i = known; i < replayedChannels.length; i++) {
                replayedChannels[i] = table.channelNames().indexOf(recorded.actionNames.get(i));
            }
        }
        System.arraycopy(frames.now, 0, frames.before, 0, frames.now.length);
        // A channel that the recording has not named yet is at rest, whatever a load has put there.
        Arrays.fill(frames.now, 0);
        for (int i = 0; i < replayedChannels.length; i++) {
            if (replayedChannels[i] >= 0) {
                frames.now[replayedChannels[i]] = recorded.actionValues[i];
            }
        }
    }

    private static float requireFinite(float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException("An action must be finite, but is " + value + ".");
        }
        return value;
    }
}
