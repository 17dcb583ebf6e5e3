package dev.detent.launcher;

import dev.detent.plugin.InputException;
import java.io.PrintStream;
import java.util.List;

/** The {@code run} command. Safe on any thread: the caller becomes the game thread of the run. */
public final class Launcher {
    private Launcher() {}

    /**
     * Runs a scene. Progress is shown if the system property {@code detent.terminal} is true. While it runs, it
     * takes over Ctrl-C, SIGTERM and SIGHUP from the JVM.
     *
     * @param words the command line after {@code run}
     * @return the exit code: 0 for success, 1 if the run failed, 2 for bad usage or input, 128 plus the number of a
     *     signal that stopped it, or what gameplay quit with
     */
    public static int run(List<String> words, PrintStream out, PrintStream err) {
        Console console =
                new Console(out, err, Boolean.getBoolean("detent.terminal"), new StudioLog(StudioLog::configured));
        try (Interruption interruption = new Interruption(console)) {
            int code = run(words, console, interruption);
            return code == 0 ? interruption.exitCode() : code;
        }
    }

    private static int run(List<String> words, Console console, Interruption interruption) {
        try {
            Arguments arguments = new Arguments(words);
            if (arguments.has(Flag.HELP)) {
                console.result(Flag.help());
                return 0;
            }
            return new Run(arguments, console).execute(interruption);
        } catch (RuntimeException | Error e) {
            console.fatal(e, words.contains(Flag.VERBOSE.toString()));
            return e instanceof InputException ? 2 : 1;
        }
    }
}
