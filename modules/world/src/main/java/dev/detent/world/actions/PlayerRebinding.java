package dev.detent.world.actions;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.tick.api.host.CallerCheck;
import dev.detent.world.ActionKind;
import dev.detent.world.Binding;
import dev.detent.world.Bindings;
import dev.detent.world.GamepadAxis;
import dev.detent.world.GamepadButton;
import dev.detent.world.Key;
import dev.detent.world.MouseButton;
import dev.detent.world.input.InputBuffer;
import dev.detent.world.input.InputView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@link Bindings} service, and the wait for the next control. */
final class PlayerRebinding implements Bindings {
    private final ActionTable actions;
    private final BindingTable table;
    private final InputBuffer input;
    private final CallerCheck callers;
    private Consumer<Data> onChange = file -> {};
    private @Nullable PendingRebind waiting;

    /** {@code start} holds the channels as they were at the call, so that the press which led to it does not count. */
    private record PendingRebind(
            int slot, DeclaredAction action, int index, List<Binding> candidates, double[] start) {}

    PlayerRebinding(ActionTable actions, BindingTable table, InputBuffer input, CallerCheck callers) {
        this.actions = actions;
        this.table = table;
        this.input = input;
        this.callers = callers;
    }

    void onChange(Consumer<Data> listener) {
        onChange = listener;
    }

    @Override
    public List<String> actions() {
        callers.requireGameThread("Bindings");
        return actions.all().stream()
                .filter(action -> action.kind() != ActionKind.POINT)
                .map(DeclaredAction::name)
                .toList();
    }

    @Override
    public List<Binding> of(int slot, String action) {
        return table.bindingsOf(ActionTable.checkSlot(slot), bindable(action));
    }

    @Override
    public void set(int slot, String action, List<Binding> controls) {
        String name = bindable(action).name();
        if (controls.size() > BindingsFormat.MAX_CONTROLS) {
            throw new IllegalArgumentException(
                    "An action can have at most " + BindingsFormat.MAX_CONTROLS + " controls.");
        }
        Map<Integer, PlayerBindings> players = new TreeMap<>(table.userPlayers());
        players.put(
                ActionTable.checkSlot(slot),
                players.getOrDefault(slot, PlayerBindings.NONE).with(name, controls));
        change(players);
    }

    @Override
    public void rebind(int slot, String action, int index) {
        List<Binding> old = of(slot, action);
        if (index < 0 || index > old.size() || index == BindingsFormat.MAX_CONTROLS) {
            throw new IllegalArgumentException("The action " + Data.of(action) + " has " + old.size()
                    + " controls, so it has no index " + index + ".");
        }
        waiting = new PendingRebind(
                slot,
                bindable(action),
                index,
                candidatesFor(index < old.size() ? old.get(index) : null),
                input.pendingValues());
    }

    @Override
    public boolean isWaiting() {
        return waiting != null;
    }

    @Override
    public void cancel() {
        callers.requireGameThread("Bindings");
        waiting = null;
    }

    @Override
    public void reset(int slot) {
        callers.requireGameThread("Bindings");
        Map<Integer, PlayerBindings> players = new TreeMap<>(table.userPlayers());
        players.remove(ActionTable.checkSlot(slot));
        change(players);
    }

    /**
     * Looks for the awaited press in a presentation's input. Returns the channel of the control that has ended the
     * wait, or -1.
     */
    int capture(InputView view) {
        PendingRebind wait = waiting;
        if (wait == null) {
            return -1;
        }
        int gamepad = table.gamepadOf(wait.slot());
        for (Binding candidate : wait.candidates()) {
            BoundControl control = BoundControl.of(candidate, gamepad).orElse(null);
            double[] since = control != null && control.source() == BoundControl.Source.BUTTON
                    ? wait.start()
                    : view.before.values;
            if (control != null && control.presses(since, view.now.values) > 0) {
                waiting = null;
                if (!candidate.control().equals("key.ESCAPE")) {
                    bind(wait, candidate);
                }
                return control.channel();
            }
        }
        return -1;
    }

    private void bind(PendingRebind wait, Binding captured) {
        List<Binding> controls = new ArrayList<>(table.bindingsOf(wait.slot(), wait.action()));
        if (wait.index() < controls.size()) {
            Binding old = controls.get(wait.index());
            controls.set(wait.index(), captured.withScale(old.scale()).withDeadZone(old.deadZone()));
        } else {
            controls.add(captured);
        }
        set(wait.slot(), wait.action().name(), controls);
    }

    /** A whole axis can be replaced only by another, and anything else by a button or by half an axis. */
    private static List<Binding> candidatesFor(@Nullable Binding old) {
        BoundControl was = old == null ? null : BoundControl.of(old, 0).orElseThrow();
        boolean wholeAxis = was != null
                && was.source() != BoundControl.Source.BUTTON
                && was.half() == 0
                && !requireNonNull(old).control().endsWith("TRIGGER");
        if (wholeAxis && requireNonNull(was).source() == BoundControl.Source.MOUSE_MOTION) {
            throw new IllegalArgumentException("The mouse's movement cannot be rebound by a press; use Bindings.set.");
        }
        List<String> names = new ArrayList<>(List.of("key.ESCAPE"));
        if (wholeAxis) {
            Stream.of("LEFT_X", "LEFT_Y", "RIGHT_X", "RIGHT_Y").forEach(axis -> names.add("gamepad." + axis));
        } else {
            Stream.of(Key.values()).forEach(key -> names.add("key." + key));
            Stream.of(MouseButton.values()).forEach(button -> names.add("mouse." + button));
            Stream.of(GamepadButton.values()).forEach(button -> names.add("gamepad." + button));
            Stream.concat(
                            Stream.of("mouse.WHEEL"),
                            Stream.of(GamepadAxis.values()).map(axis -> "gamepad." + axis))
                    .forEach(axis -> names.addAll(List.of(axis + "+", axis + "-")));
        }
        return names.stream().map(Binding::of).toList();
    }

    private DeclaredAction bindable(String name) {
        callers.requireGameThread("Bindings");
        DeclaredAction action = actions.get(Data.of(name));
        if (action.kind() == ActionKind.POINT) {
            throw new InputException("the action " + Data.of(name) + " is a point, which has no controls");
        }
        return action;
    }

    private void change(Map<Integer, PlayerBindings> players) {
        table.setUserPlayers(players);
        onChange.accept(BindingsFormat.write(players));
    }
}
