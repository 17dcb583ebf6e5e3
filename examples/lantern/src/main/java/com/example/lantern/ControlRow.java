package com.example.lantern;

import dev.detent.world.Binding;
import dev.detent.world.Bindings;
import java.util.ArrayList;
import java.util.List;

/** A binding that the help shows and the menu lets the player change: the first one for each thing that they can do. */
record ControlRow(String meaning, String action, int index, String label) {
    static List<ControlRow> all(Bindings bindings) {
        List<ControlRow> rows = new ArrayList<>();
        add(rows, bindings, "walkAhead", "Ahead", "Back");
        add(rows, bindings, "walkRight", "Left", "Right");
        add(rows, bindings, "turn", "Turn left", "Turn right");
        add(rows, bindings, "jump", "Jump");
        add(rows, bindings, "throw", "Throw");
        add(rows, bindings, "quickSave", "Quick save");
        add(rows, bindings, "quickLoad", "Quick load");
        return rows;
    }

    /** The meanings are in the order of the action's first controls in bindings.json, which a rebinding keeps. */
    private static void add(List<ControlRow> rows, Bindings bindings, String action, String... meanings) {
        List<Binding> controls = bindings.of(0, action);
        for (int i = 0; i < Math.min(meanings.length, controls.size()); i++) {
            if (controls.get(i).isRebindable()) {
                rows.add(new ControlRow(meanings[i], action, i, controls.get(i).label()));
            }
        }
    }
}
