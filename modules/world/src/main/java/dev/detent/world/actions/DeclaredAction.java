package dev.detent.world.actions;

import dev.detent.world.ActionKind;
import dev.detent.world.Binding;
import java.util.List;

/**
 * One named action.
 *
 * @param offset where its channels start among those of all actions: for each slot one, or three for a point
 * @param defaults its controls, for a player who has no others
 */
record DeclaredAction(String name, ActionKind kind, int offset, List<Binding> defaults) {
    int width() {
        return kind == ActionKind.POINT ? 3 : 1;
    }

    int channel(int slot) {
        return offset + slot * width();
    }
}
