package dev.detent.world.actions;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.world.ActionKind;
import dev.detent.world.Actions;
import dev.detent.world.Binding;
import dev.detent.world.Input;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Reads and writes bindings files. A game's file declares the actions, and a user's has only {@code players}. */
final class BindingsFormat {
    static final int FORMAT = 1;
    static final int MAX_CONTROLS = 16;

    private BindingsFormat() {}

    /** Declares the actions of a game's file. */
    static void readActions(Data file, ActionTable table) {
        Data actions = file.get("actions");
        for (String name : actions.keys()) {
            Data entry = actions.get(name).allowKeys("the action " + Data.of(name), List.of("kind", "controls"));
            table.declare(
                    Data.of(name).at(entry.keyLocation()),
                    entry.get("kind").or("button").asEnum(ActionKind.class),
                    readControls(entry.get("controls")));
        }
    }

    /** The players of a user's file, which may hold nothing else. */
    static Map<Integer, PlayerBindings> readUserPlayers(Data file) {
        return readPlayers(file.allowKeys("a user's bindings", List.of("$schema", "format", "players")));
    }

    /** The players of a file, by slot. */
    static Map<Integer, PlayerBindings> readPlayers(Data file) {
        Map<Integer, PlayerBindings> players = new TreeMap<>();
        List<String> slots =
                IntStream.range(0, Actions.SLOTS).mapToObj(Integer::toString).toList();
        for (String slot : file.get("players").keys()) {
            Data entry = file.get("players").get(slot);
            if (!slots.contains(slot)) {
                throw new InputException(
                        entry.keyLocation(),
                        "a player's slot must be from \"0\" to \"" + (Actions.SLOTS - 1) + "\", but is "
                                + Data.of(slot));
            }
            entry.allowKeys("player " + slot, List.of("gamepad", "controls"));
            Map<String, List<Binding>> controls = new LinkedHashMap<>();
            entry.get("controls")
                    .keys()
                    .forEach(action -> controls.put(
                            action, readControls(entry.get("controls").get(action))));
            players.put(Integer.valueOf(slot), new PlayerBindings(readGamepad(entry.get("gamepad")), controls));
        }
        return players;
    }

    /** The names of the actions that a file's players have controls for, each at its place. */
    static List<Data> boundActions(Data file) {
        Data players = file.get("players");
        return players.keys().stream()
                .map(slot -> players.get(slot).get("controls"))
                .flatMap(controls -> controls.keys().stream()
                        .map(name -> Data.of(name).at(controls.get(name).keyLocation())))
                .toList();
    }

    /** The content of a user's file, which may be absent, after an edit of its players. */
    static Data editUserFile(Data file, Consumer<Map<Integer, PlayerBindings>> edit) {
        Map<Integer, PlayerBindings> players = readUserPlayers(file);
        edit.accept(players);
        Data.ObjectBuilder slots = Data.object();
        players.forEach((slot, player) -> {
            Data.ObjectBuilder controls = Data.object();
            player.controls()
                    .forEach((action, bindings) -> controls.put(
                            action,
                            Data.list(
                                    bindings.stream().map(BindingsFormat::write).toList())));
            int gamepad = player.gamepad().orElse(0);
            slots.put(
                    slot.toString(),
                    Data.object()
                            .put(
                                    "gamepad",
                                    player.gamepad().isEmpty()
                                            ? Data.absent()
                                            : gamepad < 0 ? Data.of("none") : Data.of(gamepad))
                            .put("controls", controls.build())
                            .build());
        });
        return Data.object()
                .put("$schema", file.get("$schema"))
                .put("format", Data.of(FORMAT))
                .put("players", slots.build())
                .build();
    }

    private static OptionalInt readGamepad(Data gamepad) {
        if (gamepad.equals(Data.of("none"))) {
            return OptionalInt.of(PlayerBindings.NO_GAMEPAD);
        }
        return gamepad.isPresent() ? OptionalInt.of(gamepad.asInt(0, Input.GAMEPADS - 1)) : OptionalInt.empty();
    }

    private static List<Binding> readControls(Data list) {
        if (list.items().size() > MAX_CONTROLS) {
            throw list.error("an action can have at most " + MAX_CONTROLS + " controls");
        }
        return list.items().stream().map(BindingsFormat::readBinding).toList();
    }

    private static Binding readBinding(Data entry) {
        if (entry.kind() != Data.Kind.OBJECT) {
            return Binding.of(entry);
        }
        Binding bare = Binding.of(entry.allowKeys("a control", List.of("control", "scale", "deadZone"))
                .get("control"));
        Binding scaled = bare.withScale(bare.scale() * entry.get("scale").or(1).asFloat(-10_000, 10_000));
        return entry.get("deadZone").isPresent()
                ? scaled.withDeadZone(entry.get("deadZone").asFloat(0, 0.95))
                : scaled;
    }

    private static Data write(Binding binding) {
        boolean usualDeadZone =
                binding.deadZone() == Binding.of(binding.control()).deadZone();
        if (usualDeadZone && Math.abs(binding.scale()) == 1) {
            return Data.of(binding.toString());
        }
        return Data.object()
                .put("control", Data.of(binding.control()))
                .put("scale", shortest(binding.scale()))
                .put("deadZone", usualDeadZone ? Data.absent() : shortest(binding.deadZone()))
                .build();
    }

    /** As a double, the float 0.1 would be written with seventeen digits. */
    private static Data shortest(float value) {
        return Data.of(Double.parseDouble(Float.toString(value)));
    }
}
