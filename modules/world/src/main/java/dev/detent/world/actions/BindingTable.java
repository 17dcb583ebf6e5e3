package dev.detent.world.actions;

import dev.detent.world.Actions;
import dev.detent.world.Binding;
import dev.detent.world.Input;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Decides each player's controls: the user's own, else those that the game gives that player, else the action's
 * defaults.
 */
final class BindingTable {
    private static final BoundControl[] NO_CONTROLS = {};

    private final ActionTable actions;
    private Map<Integer, PlayerBindings> ofGame = Map.of();
    private Map<Integer, PlayerBindings> ofUser = new TreeMap<>();

    /** By the channel of an action. Only {@link #update} changes it, so any thread may read it. */
    private BoundControl[][] bound = {};

    private boolean changed;

    BindingTable(ActionTable actions) {
        this.actions = actions;
    }

    void setGamePlayers(Map<Integer, PlayerBindings> players) {
        ofGame = players;
        changed = true;
    }

    Map<Integer, PlayerBindings> userPlayers() {
        return Collections.unmodifiableMap(ofUser);
    }

    void setUserPlayers(Map<Integer, PlayerBindings> players) {
        ofUser = new TreeMap<>(players);
        changed = true;
    }

    /** There is one keyboard and one mouse, so by default only the first player has them. */
    List<Binding> bindingsOf(int slot, DeclaredAction action) {
        for (Map<Integer, PlayerBindings> players : List.of(ofUser, ofGame)) {
            List<Binding> own =
                    players.getOrDefault(slot, PlayerBindings.NONE).controls().get(action.name());
            if (own != null) {
                return own;
            }
        }
        return action.defaults().stream()
                .filter(binding -> slot == 0 || binding.control().startsWith("gamepad."))
                .toList();
    }

    /** By default a player has the gamepad with the number of their slot, unless another player has been given it. */
    int gamepadOf(int slot) {
        OptionalInt given = givenGamepad(slot);
        if (given.isPresent()) {
            return given.getAsInt();
        }
        boolean taken = IntStream.range(0, Actions.SLOTS)
                .anyMatch(other -> givenGamepad(other).equals(OptionalInt.of(slot)));
        return slot < Input.GAMEPADS && !taken ? slot : PlayerBindings.NO_GAMEPAD;
    }

    /** Takes in new actions and bindings. Call it before each sample. */
    void update() {
        if (!changed && bound.length == actions.channelNames().size()) {
            return;
        }
        changed = false;
        bound = new BoundControl[actions.channelNames().size()][];
        Arrays.fill(bound, NO_CONTROLS);
        for (int slot = 0; slot < Actions.SLOTS; slot++) {
            int gamepad = gamepadOf(slot);
            for (DeclaredAction action : actions.all()) {
                bound[action.channel(slot)] = bindingsOf(slot, action).stream()
                        .flatMap(binding -> BoundControl.of(binding, gamepad).stream())
                        .toArray(BoundControl[]::new);
            }
        }
    }

    /** The controls of an action's channel, as of the last {@link #update}. */
    BoundControl[] controlsAt(int channel) {
        return channel < bound.length ? bound[channel] : NO_CONTROLS;
    }

    private OptionalInt givenGamepad(int slot) {
        OptionalInt own = ofUser.getOrDefault(slot, PlayerBindings.NONE).gamepad();
        return own.isPresent()
                ? own
                : ofGame.getOrDefault(slot, PlayerBindings.NONE).gamepad();
    }
}
