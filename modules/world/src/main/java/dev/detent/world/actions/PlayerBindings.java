package dev.detent.world.actions;

import dev.detent.world.Binding;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/**
 * What a bindings file sets for one player.
 *
 * @param gamepad the slot of the player's gamepad, or {@link #NO_GAMEPAD}; empty if the file does not say
 * @param controls by action
 */
record PlayerBindings(OptionalInt gamepad, Map<String, List<Binding>> controls) {
    static final int NO_GAMEPAD = -1;
    static final PlayerBindings NONE = new PlayerBindings(OptionalInt.empty(), Map.of());

    PlayerBindings with(String action, List<Binding> bindings) {
        Map<String, List<Binding>> changed = new LinkedHashMap<>(controls);
        changed.put(action, List.copyOf(bindings));
        return new PlayerBindings(gamepad, changed);
    }
}
