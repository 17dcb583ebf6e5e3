package dev.detent.world.actions;

import dev.detent.plugin.Data;
import dev.detent.world.ActionKind;
import dev.detent.world.Actions;
import dev.detent.world.Binding;
import dev.detent.world.input.InputChannels;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The actions of one engine, and the names of their channels. Only the game thread declares, and any thread may look
 * up.
 */
final class ActionTable {
    private static final int MAX_ACTIONS = 256;
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{M}\\p{N}_.\\- ]{1,64}");

    /** Replaced on every change. */
    private volatile Map<String, DeclaredAction> byName = Map.of();

    private List<DeclaredAction> all = List.of();
    private List<String> channelNames = List.of();

    /** Adds an action, unless there is one of that name and kind. */
    void declare(Data name, ActionKind kind, List<Binding> defaults) {
        DeclaredAction known = byName.get(name.asString());
        if (known != null) {
            requireKind(known, kind, name);
            return;
        }
        if (!NAME.matcher(name.asString()).matches()) {
            throw name.error("the name of the action " + name
                    + " must be 1 to 64 letters, digits, spaces, dots, dashes or underscores");
        }
        if (all.size() == MAX_ACTIONS) {
            throw name.error("there are more than the limit of " + MAX_ACTIONS + " actions");
        }
        if (kind == ActionKind.POINT && !defaults.isEmpty()) {
            throw name.error("the action " + name + " is a point, which has no controls");
        }
        DeclaredAction action = new DeclaredAction(name.asString(), kind, channelNames.size(), List.copyOf(defaults));
        List<String> names = new ArrayList<>(channelNames);
        for (int slot = 0; slot < Actions.SLOTS; slot++) {
            for (int part = 0; part < action.width(); part++) {
                names.add(InputChannels.ACTION_PREFIX + slot + ":" + action.name() + ":" + nameOf(kind)
                        + (action.width() == 1 ? "" : "." + "xyz".charAt(part)));
            }
        }
        replace(Stream.concat(all.stream(), Stream.of(action)).toList(), names);
    }

    /** Removes all but the first {@code count} actions. */
    void truncate(int count) {
        if (count < all.size()) {
            replace(
                    all.subList(0, count),
                    channelNames.subList(0, all.get(count).offset()));
        }
    }

    /** In the order of their declaration. */
    List<DeclaredAction> all() {
        return all;
    }

    List<String> channelNames() {
        return channelNames;
    }

    DeclaredAction get(Data name) {
        DeclaredAction action = byName.get(name.asString());
        if (action == null) {
            throw byName.isEmpty()
                    ? name.error("there is no action " + name + "; declare it in the scene's \"bindings\"")
                    : name.unknown("action", new TreeSet<>(byName.keySet()));
        }
        return action;
    }

    DeclaredAction get(String name, ActionKind kind) {
        DeclaredAction action = byName.get(name);
        return action != null && action.kind() == kind ? action : requireKind(get(Data.of(name)), kind, Data.of(name));
    }

    static int checkSlot(int slot) {
        if (slot < 0 || slot >= Actions.SLOTS) {
            throw new IllegalArgumentException(
                    "A player's slot is from 0 to " + (Actions.SLOTS - 1) + ", but is " + slot + ".");
        }
        return slot;
    }

    private void replace(List<DeclaredAction> actions, List<String> channels) {
        channelNames = List.copyOf(channels);
        all = List.copyOf(actions);
        byName = all.stream().collect(Collectors.toUnmodifiableMap(DeclaredAction::name, each -> each));
    }

    private static DeclaredAction requireKind(DeclaredAction action, ActionKind kind, Data place) {
        if (action.kind() != kind) {
            throw place.error("the action " + Data.of(action.name()) + " is of the kind " + nameOf(action.kind())
                    + ", and not " + nameOf(kind));
        }
        return action;
    }

    private static String nameOf(ActionKind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }
}
