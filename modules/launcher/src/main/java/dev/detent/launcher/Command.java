package dev.detent.launcher;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The commands that start an engine, each with the flags that it takes. */
enum Command {
    RUN("Runs a scene file.", EnumSet.complementOf(EnumSet.of(Flag.FORMAT, Flag.WHY)), Map.of()),
    INSPECT(
            "Prints the plan of a scene's next frame: which function runs where, and why.",
            EnumSet.of(
                    Flag.FORMAT,
                    Flag.WHY,
                    Flag.FRAMES,
                    Flag.HZ,
                    Flag.SET,
                    Flag.DEDICATED_SERVER,
                    Flag.WORKERS,
                    Flag.PHYSICS,
                    Flag.RENDERER,
                    Flag.SHUFFLE,
                    Flag.KEEP_GOING,
                    Flag.PLUGINS,
                    Flag.VERBOSE,
                    Flag.HELP),
            Map.of(
                    Flag.FRAMES, "Frames to run first, for what the game spawns (default: 0)",
                    Flag.HZ, "Frames in a simulated second (default: 60)",
                    Flag.RENDERER, "Render backend (default: none)"));

    private final String purpose;

    @SuppressWarnings("ImmutableEnumChecker") // Set.copyOf and Map.of give immutable collections.
    private final Set<Flag> flags;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Map<Flag, String> ownMeanings;

    Command(String purpose, Set<Flag> flags, Map<Flag, String> ownMeanings) {
        this.purpose = purpose;
        this.flags = Set.copyOf(flags);
        this.ownMeanings = ownMeanings;
    }

    Flag flag(String name) {
        for (Flag flag : Flag.values()) {
            if (flag.toString().equals(name)) {
                if (!flags.contains(flag)) {
                    throw new InputException(
                            name + " is a flag of " + (this == RUN ? INSPECT : RUN) + ", not of " + this);
                }
                return flag;
            }
        }
        throw Data.of(name).unknown("flag", flags.stream().map(Flag::toString).toList());
    }

    String help() {
        StringBuilder help = new StringBuilder("Usage: detent " + this + " SCENE [FLAG]...\n\n" + purpose + "\n\n");
        for (Flag flag : EnumSet.copyOf(flags)) {
            String meaning = ownMeanings.getOrDefault(flag, flag.meaning());
            help.append(String.format(Locale.ROOT, "  %-24s%s\n", flag + " " + flag.valueName(), meaning));
        }
        return help + "\nExit codes: 0 success; 1 the run failed; 2 bad usage or bad input.";
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
