package dev.detent.launcher.flags;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The commands that start an engine, each with the flags that it takes. */
public enum LauncherCommand {
    RUN("Runs a scene file.", EnumSet.complementOf(EnumSet.of(LauncherFlag.FORMAT, LauncherFlag.WHY)), Map.of()),
    INSPECT(
            "Prints the plan of a scene's next frame: which function runs where, and why.",
            EnumSet.of(
                    LauncherFlag.FORMAT,
                    LauncherFlag.WHY,
                    LauncherFlag.FRAMES,
                    LauncherFlag.HZ,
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
                    LauncherFlag.HZ, "Frames in a simulated second (default: 60)",
                    LauncherFlag.RENDERER, "Render backend (default: none)"));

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
                    throw new InputException(
                            name + " is a flag of " + (this == RUN ? INSPECT : RUN) + ", not of " + this);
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
            help.append(String.format(Locale.ROOT, "  %-24s%s\n", flag + " " + flag.valueName(), meaning));
        }
        return help + "\nExit codes: 0 success; 1 the run failed; 2 bad usage or bad input.";
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
