package dev.detent.world.input;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;

/** Checks that a command's payload is small, and that a recording can hold it exactly. */
public final class CommandPayloads {
    /** A command's size is its number of values, plus the characters of its name, its keys and its strings. */
    public static final int MAX_SIZE = 65_536;

    public static final int MAX_DEPTH = 32;

    private final String name;
    private long size;

    private CommandPayloads(String name) {
        this.name = name;
        size = name.length();
    }

    /**
     * A copy without locations, whose whole numbers are all stored alike. That is what a replay delivers, so a live run
     * must deliver the same.
     */
    static Data checkedCopy(String name, Data payload) {
        return new CommandPayloads(name).copy(requireNonNull(payload, "payload"), 0);
    }

    /** Whether a number is one that {@link Data#asLong} gives back exactly. */
    public static boolean isWhole(Data number) {
        double value = number.asDouble();
        return value == Math.rint(value) && Double.compare(value, -0.0) != 0 && fitsLong(number);
    }

    private static boolean fitsLong(Data number) {
        try {
            number.asLong();
            return true;
        } catch (InputException tooLarge) {
            return false;
        }
    }

    private Data copy(Data value, int depth) {
        size += 1 + (value.kind() == Data.Kind.STRING ? value.asString().length() : 0);
        if (size > MAX_SIZE || depth > MAX_DEPTH) {
            throw new IllegalArgumentException("The command " + Data.of(name) + " is too large: the limits are "
                    + MAX_SIZE + " values and characters, and " + MAX_DEPTH + " levels of nesting.");
        }
        return switch (value.kind()) {
            case ABSENT -> Data.absent();
            case NULL -> Data.ofNull();
            case BOOLEAN -> Data.of(value.asBoolean());
            case NUMBER -> isWhole(value) ? Data.of(value.asLong()) : Data.of(value.asDouble());
            case STRING -> Data.of(value.asString());
            case LIST ->
                Data.list(value.items().stream()
                        .map(item -> copy(item, depth + 1))
                        .toList());
            case OBJECT -> copyMembers(value, depth);
        };
    }

    private Data copyMembers(Data object, int depth) {
        Data.ObjectBuilder copy = Data.object();
        for (String key : object.keys()) {
            size += key.length();
            copy.put(key, copy(object.get(key), depth + 1));
        }
        return copy.build();
    }
}
