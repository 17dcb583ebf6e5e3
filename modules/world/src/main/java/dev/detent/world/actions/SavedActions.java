package dev.detent.world.actions;

import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import dev.detent.world.ActionKind;
import dev.detent.world.Actions;
import dev.detent.world.Binding;
import dev.detent.world.PlayerActions;
import dev.detent.world.input.SavedInput;
import java.util.List;

/**
 * Saves the players' actions by the names of their channels, with the declarations, since {@code begin} may make those.
 */
public final class SavedActions {
    private SavedActions() {}

    public static List<SavedType<?>> savedTypes(ActionInput actions) {
        return List.of(
                SavedType.of(
                        "world.player",
                        PlayerActions.class,
                        (out, player) -> out.number("slot", player.slot()),
                        in -> actions.player(in.integer("slot", 0, Actions.SLOTS - 1))),
                SavedType.of(
                        "world.binding",
                        Binding.class,
                        (out, binding) -> {
                            out.text("control", binding.control());
                            out.number("scale", binding.scale());
                            out.number("deadZone", binding.deadZone());
                        },
                        in -> Binding.of(in.text("control"))
                                .withScale(in.finiteFloat("scale"))
                                .withDeadZone(in.finiteFloat("deadZone"))));
    }

    public static void save(ActionInput actions, SaveWriter out) {
        out.<DeclaredAction>sections("declared", actions.table.all(), (entry, action) -> {
            entry.text("name", action.name());
            entry.constant("kind", action.kind());
            entry.objects("controls", action.defaults());
        });
        ActionCopy copy = new ActionCopy();
        actions.capture(copy);
        saveChannels(out, "values", actions.table.channelNames(), copy.now);
        saveChannels(out, "fed", actions.table.channelNames(), copy.fedBefore);
    }

    /** An action that this build has declared with another kind starts at rest. See {@link ActionInput#restore}. */
    public static void load(ActionInput actions, SaveReader in, boolean keepsControls) {
        for (SaveReader entry : in.sections("declared")) {
            String name = entry.text("name");
            if (actions.table.all().stream().noneMatch(known -> known.name().equals(name))) {
                actions.declare(
                        name, entry.constant("kind", ActionKind.class), entry.objects("controls", Binding.class));
            }
        }
        ActionCopy copy = new ActionCopy();
        copy.now = loadChannels(in.section("values"), actions.table);
        copy.before = copy.now;
        copy.fed = loadChannels(in.section("fed"), actions.table);
        copy.fedBefore = copy.fed;
        actions.restore(copy, keepsControls);
    }

    private static void saveChannels(SaveWriter out, String name, List<String> channels, double[] values) {
        out.section(name, section -> {
            for (int channel = 0; channel < values.length; channel++) {
                if (Double.compare(values[channel], 0) != 0) {
                    section.number(channels.get(channel), values[channel]);
                }
            }
        });
    }

    private static double[] loadChannels(SaveReader in, ActionTable table) {
        double[] values = new double[table.channelNames().size()];
        for (DeclaredAction action : table.all()) {
            for (int channel = action.offset(); channel < action.channel(Actions.SLOTS); channel++) {
                String name = table.channelNames().get(channel);
                double value = in.has(name) ? in.finiteDouble(name) : 0;
                if (action.kind() == ActionKind.BUTTON ? !SavedInput.isCount(value) : !Float.isFinite((float) value)) {
                    throw in.error('"' + name + "\" cannot be " + value);
                }
                values[channel] = value;
            }
        }
        return values;
    }
}
