package dev.detent.launcher.flags;

import dev.detent.launcher.output.OutputFile;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A parsed command line. If a flag that takes one value is given twice, the last value counts. */
public final class ParsedFlags {
    private final LauncherCommand command;
    private final Map<LauncherFlag, List<String>> values = new EnumMap<>(LauncherFlag.class);
    private final List<String> operands = new ArrayList<>();
    private final List<String> words;

    public ParsedFlags(LauncherCommand command, List<String> words) {
        this.command = command;
        this.words = List.copyOf(words);
        Deque<String> rest = new ArrayDeque<>(words);
        while (!rest.isEmpty()) {
            String word = rest.remove();
            if (word.equals("--")) {
                operands.addAll(rest);
                rest.clear();
            } else if (word.startsWith("-")) {
                readFlag(word.equals("-h") ? "--help" : word, rest);
            } else {
                operands.add(word);
            }
        }
        if (has(LauncherFlag.FULLSCREEN)) {
            values.putIfAbsent(LauncherFlag.WINDOW, List.of(""));
        }
    }

    public static Path path(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw new InputException(Data.of(text) + " is not a valid path: " + e.getReason());
        }
    }

    public Path scene() {
        if (operands.size() != 1) {
            throw new InputException(command + " takes one scene file, but got "
                    + (operands.isEmpty() ? "none" : String.join(", ", operands))
                    + "; see \"detent " + command + " --help\"");
        }
        return path(operands.get(0));
    }

    /** The whole command line. */
    public List<String> words() {
        return words;
    }

    public List<String> operands() {
        return operands;
    }

    public boolean has(LauncherFlag flag) {
        return values.containsKey(flag);
    }

    public List<String> all(LauncherFlag flag) {
        return values.getOrDefault(flag, List.of());
    }

    public Optional<String> text(LauncherFlag flag) {
        return all(flag).stream().reduce((earlier, later) -> later);
    }

    /** The file that a flag names for writing, once it has been checked. */
    public Optional<OutputFile> output(LauncherFlag flag) {
        return text(flag).map(text -> OutputFile.checked(flag.toString(), path(text)));
    }

    public Optional<Long> number(LauncherFlag flag, long min, long max) {
        return text(flag).map(text -> {
            String range = min == Long.MIN_VALUE
                    ? ""
                    : max == Long.MAX_VALUE ? " of at least " + min : " from " + min + " to " + max;
            String complaint = flag + " must be a whole number" + range + ", but is " + Data.of(text);
            try {
                long number = Long.parseLong(text);
                if (number < min || number > max) {
                    throw new InputException(complaint);
                }
                return number;
            } catch (NumberFormatException e) {
                throw new InputException(Location.nowhere(), complaint, e);
            }
        });
    }

    private void readFlag(String word, Deque<String> rest) {
        String[] parts = word.split("=", 2);
        LauncherFlag flag = command.flag(parts[0]);
        String value = parts.length == 2 ? parts[1] : "";
        if (flag.valueName().isEmpty()) {
            if (parts.length == 2) {
                throw new InputException(flag + " takes no value");
            }
        } else {
            if (parts.length == 1 && !rest.isEmpty() && !rest.element().startsWith("--")) {
                value = rest.remove();
            }
            if (value.isEmpty()) {
                throw new InputException(flag + " needs a value: " + flag + " " + flag.valueName());
            }
        }
        values.computeIfAbsent(flag, absent -> new ArrayList<>()).add(value);
    }
}
