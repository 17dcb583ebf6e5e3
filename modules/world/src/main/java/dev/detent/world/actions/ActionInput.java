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
import dev.detent.world.input.InputSample;
import dev.detent.world.input.InputView;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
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
    private final ActionTable table = new ActionTable();
    private final BindingTable bindings = new BindingTable(table);
    private final PlayerRebinding rebinding;
    private final ActionValues frames = new ActionValues();
    private final ActionValues presentations = new ActionValues();
    private final PlayerActionState[] players = new PlayerActionState[SLOTS];

    /** In a replay, for each recorded channel so far, the channel of the same action here, or -1. */
    private int[] replayedChannels = {};

    public ActionInput(InputBuffer input, CallerCheck callers) {
        this.input = input;
        this.callers = callers;
        rebinding = new PlayerRebinding(table, bindings, input, callers);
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
        bindings.setUserPlayers(BindingsFormat.readPlayers(
                file.allowKeys("a user's bindings", List.of("$schema", "format", "players"))));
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

    /** Gives a listener the content of the user's bindings file after each change. */
    public void onBindingsChanged(Consumer<Data> listener) {
        rebinding.onChange(listener);
    }

    /** Samples the actions of the frame or the presentation that has just started. */
    public synchronized void sample(long deltaNanos) {
        InputView view = input.view();
        if (input.isPresenting()) {
            int captured = rebinding.capture(view);
            if (captured >= 0) {
                presentations.mutedChannel = captured;
                frames.mutedChannel = captured;
            }
        }
        if (input.isReplayed() && !input.isPresenting()) {
            takeRecorded(view.now);
        } else {
            values().sample(table, bindings, view, deltaNanos / 1e9, rebinding.isWaiting());
        }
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

    @Override
    public PlayerActions player(int slot) {
        return players[ActionTable.checkSlot(slot)];
    }

    @Override
    public synchronized void declare(String name, ActionKind kind, String... controls) {
        callers.requireChange("Actions.declare");
        table.declare(
                Data.of(name),
                requireNonNull(kind, "kind"),
                Stream.of(controls).map(Binding::of).toList());
        resize();
    }

    @Override
    public void press(int slot, String action) {
        feed(slot, action, ActionKind.BUTTON, 0, changes -> (double) ((long) changes | 1));
    }

    @Override
    public void release(int slot, String action) {
        feed(slot, action, ActionKind.BUTTON, 0, changes -> changes + (double) ((long) changes & 1));
    }

    @Override
    public void setAxis(int slot, String action, float value) {
        requireFinite(Float.isFinite(value), value);
        feed(slot, action, ActionKind.AXIS, 0, old -> Math.max(-1, Math.min(value, 1)));
    }

    @Override
    public void addMotion(int slot, String action, float amount) {
        requireFinite(Float.isFinite(amount), amount);
        feed(slot, action, ActionKind.MOTION, 0, old -> old + amount);
    }

    @Override
    public synchronized void setPoint(int slot, String action, Vector3fc point) {
        requireFinite(point.isFinite(), point);
        for (int part = 0; part < 3; part++) {
            // Adding zero turns a negative zero into the one that an unset point has.
            float value = point.get(part) + 0f;
            feed(slot, action, ActionKind.POINT, part, old -> value);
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

    float unseenMotion(int slot, DeclaredAction action) {
        if (!input.isPresenting()) {
            throw new IllegalStateException(
                    "PlayerActions.unseenMotion is for presentations, since its value depends on timing.");
        }
        if (input.isReplayed() || rebinding.isWaiting()) {
            return 0;
        }
        double[] pending = input.pendingValues();
        double sum = 0;
        for (BoundControl control : bindings.controlsOf(slot, action)) {
            sum += control.source() == BoundControl.Source.MOUSE_MOTION ? control.value(pending, pending) : 0;
        }
        return (float) sum;
    }

    private synchronized void feed(int slot, String action, ActionKind kind, int part, DoubleUnaryOperator change) {
        int channel = table.get(action, kind).channel(ActionTable.checkSlot(slot)) + part;
        frames.fed[channel] = change.applyAsDouble(frames.fed[channel]);
        presentations.fed[channel] = change.applyAsDouble(presentations.fed[channel]);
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
        for (int i = 0; i < replayedChannels.length; i++) {
            if (replayedChannels[i] >= 0) {
                frames.now[replayedChannels[i]] = recorded.actionValues[i];
            }
        }
    }

    private static void requireFinite(boolean finite, Object value) {
        if (!finite) {
            throw new IllegalArgumentException("An action must be finite, but is " + value + ".");
        }
    }
}
