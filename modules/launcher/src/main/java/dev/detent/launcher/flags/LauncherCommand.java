package dev.detent.launcher.flags;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The commands that start an engine, each with the flags that it takes. */
public enum LauncherCommand {
    RUN(
            "Runs a scene file.",
            EnumSet.complementOf(
                    EnumSet.of(LauncherFlag.FORMAT, LauncherFlag.WHY, LauncherFlag.AGAINST, LauncherFlag.JUNIT)),
            Map.of()),
    INSPECT(
            "Prints the plan of a scene's next frame: which function runs where, and why.",
            EnumSet.of(
                    LauncherFlag.FORMAT,
                    LauncherFlag.WHY,
                    LauncherFlag.FRAMES,
                    LauncherFlag.HZ,
                    LauncherFlag.RANDOM_INPUT,
                    LauncherFlag.REPLAY,
                    LauncherFlag.LOAD,
                    LauncherFlag.SET,
                    LauncherFlag.DEDICATED_SERVER,
                    LauncherFlag.WORKERS,
                    LauncherFlag.PHYSICS,
                    LauncherFlag.RENDERER,
                    LauncherFlag.SHUFFLE,
                    LauncherFlag.KEEP_GOING,
                    LauncherFlag.PLUGINS,
                    LauncherFlag.VERBOSE,
                    LauncherFlag.HELP),
            Map.of(
                    LauncherFlag.FRAMES, "Frames to run first, for what the game spawns (default: 0)",
                    LauncherFlag.RENDERER, "Render backend (default: none)")),
    VERIFY(
            "Runs a scene several times side by side, and names the frame, actor, field and function "
                    + "at which two runs part.",
            EnumSet.of(
                    LauncherFlag.FORMAT,
                    LauncherFlag.FRAMES,
                    LauncherFlag.HZ,
                    LauncherFlag.RANDOM_INPUT,
                    LauncherFlag.REPLAY,
                    LauncherFlag.LOAD,
                    LauncherFlag.AGAINST,
                    LauncherFlag.JUNIT,
                    LauncherFlag.SET,
                    LauncherFlag.DEDICATED_SERVER,
                    LauncherFlag.PHYSICS,
                    LauncherFlag.PLUGINS,
                    LauncherFlag.VERBOSE,
                    LauncherFlag.HELP),
            Map.of(
                    LauncherFlag.FORMAT,
                    "The form of the result (default: text)",
                    LauncherFlag.FRAMES,
                    "Frames to compare (default: 600, or all of a recording)",
                    LauncherFlag.REPLAY,
                    "Take the input and the settings from a recording"));

    private final String purpose;

    @SuppressWarnings("ImmutableEnumChecker") // Set.copyOf and Map.of give immutable collections.
    private final Set<LauncherFlag> flags;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Map<LauncherFlag, String> helpOverrides;

    LauncherCommand(String purpose, Set<LauncherFlag> flags, Map<LauncherFlag, String> helpOverrides) {
        this.purpose = purpose;
        this.flags = Set.copyOf(flags);
        this.helpOverrides = helpOverrides;
    }

    LauncherFlag flag(String name) {
        for (LauncherFlag flag : LauncherFlag.values()) {
            if (flag.toString().equals(name)) {
                if (!flags.contains(flag)) {
                    LauncherCommand owner = Stream.of(values())
                            .filter(command -> command.flags.contains(flag))
                            .findFirst()
                            .orElseThrow();
                    throw new InputException(name + " is a flag of " + owner + ", not of " + this);
                }
                return flag;
            }
        }
        throw Data.of(name)
                .unknown("flag", flags.stream().map(LauncherFlag::toString).toList());
    }

    public String help() {
        StringBuilder help = new StringBuilder("Usage: detent " + this + " SCENE [FLAG]...\n\n" + purpose + "\n\n");
        for (LauncherFlag flag : EnumSet.copyOf(flags)) {
            String meaning = helpOverrides.getOrDefault(flag, flag.meaning());
            String value = this == VERIFY && flag == LauncherFlag.FORMAT ? "text|json" : flag.valueName();
            help.append(String.format(Locale.ROOT, "  %-24s%s\n", flag + " " + value, meaning));
        }
        return help + "\nExit codes: 0 success; 1 the run failed" + (this == VERIFY ? ", or two runs differ" : "")
                + "; 2 bad usage or bad input.";
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
