package dev.detent.world.actions;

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
import dev.detent.world.input.InputChannels;
import dev.detent.world.input.InputView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@link Bindings} service, and the wait for the next control. */
final class PlayerRebinding implements Bindings {
    private static final String CANCEL = "key.ESCAPE";
    private static final List<String> STICKS =
            List.of("gamepad.LEFT_X", "gamepad.LEFT_Y", "gamepad.RIGHT_X", "gamepad.RIGHT_Y");

    private final ActionTable actions;
    private final BindingTable table;
    private final InputBuffer input;
    private final CallerCheck callers;
    private final ControlReader ofFrames;
    private final ControlReader sinceCall;
    private Consumer<UnaryOperator<Data>> onChange = change -> {};
    private @Nullable PendingRebind waiting;

    private record PendingRebind(int slot, DeclaredAction action, int index, Map<Binding, BoundControl> candidates) {}

    PlayerRebinding(
            ActionTable actions, BindingTable table, InputBuffer input, CallerCheck callers, ControlReader ofFrames) {
        this.actions = actions;
        this.table = table;
        this.input = input;
        this.callers = callers;
        this.ofFrames = ofFrames;
        InputView presentations = input.presentationsView();
        sinceCall = new ControlReader(presentations.before.values, presentations.now.values);
    }

    void onChange(Consumer<UnaryOperator<Data>> listener) {
        onChange = listener;
    }

    @Override
    public List<String> actions() {
        checkCaller();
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
        ActionTable.checkSlot(slot);
        change(players -> players.put(
                slot, players.getOrDefault(slot, PlayerBindings.NONE).with(name, controls)));
    }

    @Override
    public void rebind(int slot, String action, int index) {
        List<Binding> old = of(slot, action);
        if (index < 0 || index > old.size() || index == BindingsFormat.MAX_CONTROLS) {
            throw new IllegalArgumentException("The action " + Data.of(action) + " has " + old.size()
                    + " controls, so it has no index " + index + ".");
        }
        Binding replaced = index < old.size() ? old.get(index) : null;
        if (replaced != null && !replaced.isRebindable()) {
            throw new IllegalArgumentException("No press can replace " + replaced.control() + "; use Bindings.set.");
        }
        Map<Binding, BoundControl> candidates = new LinkedHashMap<>();
        int gamepad = table.gamepadOf(slot);
        candidatesFor(replaced)
                .forEach(binding ->
                        BoundControl.of(binding, gamepad).ifPresent(control -> candidates.put(binding, control)));
        waiting = new PendingRebind(slot, bindable(action), index, candidates);
        // The press that has led to this call must not be taken for the answer.
        double[] soFar = input.pendingValues(new double[InputChannels.COUNT]);
        Arrays.fill(soFar, InputChannels.MOTION, InputChannels.SCROLL + 2, 0);
        sinceCall.ignore(soFar);
    }

    @Override
    public boolean isWaiting() {
        checkCaller();
        return mutesControls();
    }

    @Override
    public void cancel() {
        if (isWaiting()) {
            endWait();
        }
    }

    @Override
    public void reset(int slot) {
        checkCaller();
        ActionTable.checkSlot(slot);
        change(players -> players.remove(slot));
    }

    boolean mutesControls() {
        return waiting != null;
    }

    /** Looks for the awaited press in the input of the presentation that has just started. */
    void capture() {
        PendingRebind wait = waiting;
        if (wait == null) {
            return;
        }
        sinceCall.startSample();
        for (Map.Entry<Binding, BoundControl> candidate : wait.candidates().entrySet()) {
            if (sinceCall.presses(candidate.getValue()) > 0) {
                endWait();
                if (!candidate.getKey().control().equals(CANCEL)) {
                    bind(wait, candidate.getKey());
                }
                return;
            }
        }
    }

    /** The frames may not have seen the last events of the wait yet. */
    private void endWait() {
        waiting = null;
        ofFrames.ignore(input.pendingValues(new double[InputChannels.COUNT]));
    }

    private void bind(PendingRebind wait, Binding captured) {
        List<Binding> controls = new ArrayList<>(table.bindingsOf(wait.slot(), wait.action()));
        if (wait.index() < controls.size()) {
            Binding old = controls.get(wait.index());
            controls.set(wait.index(), captured.withScale(old.scale()).withDeadZone(old.deadZone()));
        } else if (controls.stream().noneMatch(old -> old.control().equals(captured.control()))) {
            controls.add(captured);
        }
        set(wait.slot(), wait.action().name(), controls);
    }

    /** A whole axis of a stick can be replaced only by another, and anything else by a button or by half an axis. */
    private static List<Binding> candidatesFor(@Nullable Binding old) {
        List<String> names = new ArrayList<>(List.of(CANCEL));
        if (old != null && STICKS.contains(old.control())) {
            names.addAll(STICKS);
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
        checkCaller();
        DeclaredAction action = actions.get(Data.of(name));
        if (action.kind() == ActionKind.POINT) {
            throw new InputException("the action " + Data.of(name) + " is a point, which has no controls");
        }
        return action;
    }

    private void checkCaller() {
        callers.requireGameThread("Bindings");
        if (input.isInFrame()) {
            throw new IllegalStateException("A frame cannot use Bindings, since the game must not depend on a player's"
                    + " controls. Use it in a presentation function.");
        }
    }

    private void change(Consumer<Map<Integer, PlayerBindings>> edit) {
        Map<Integer, PlayerBindings> players = new TreeMap<>(table.userPlayers());
        edit.accept(players);
        table.setUserPlayers(players);
        onChange.accept(file -> BindingsFormat.editUserFile(file, edit));
    }
}
