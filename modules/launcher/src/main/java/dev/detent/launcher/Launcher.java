package dev.detent.launcher;

import dev.detent.launcher.output.Terminal;
import dev.detent.plugin.InputException;
import java.io.PrintStream;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * The {@code run} and {@code inspect} commands. They end the JVM if its heap stays full, or if a run outlasts a signal
 * by 25 s. Safe on any thread: the caller becomes the game thread.
 */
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
        Console console = console(out, err);
        try (Watchdog watchdog = new Watchdog(console);
                Interruption interruption = new Interruption(console, watchdog)) {
            int code = execute(
                    Command.RUN,
                    words,
                    console,
                    watchdog,
                    flags -> new Run(flags, console).execute(interruption, watchdog));
            return code == 0 ? interruption.exitCode() : code;
        }
    }

    /**
     * Prints the plan of a scene's next frame, in UTF-8.
     *
     * @param words the command line after {@code inspect}
     * @return the exit code: 0 for success, 1 if a plugin or a frame failed, 2 for bad usage or input
     */
    public static int inspect(List<String> words, PrintStream out, PrintStream err) {
        Console console = console(out, err);
        try (Watchdog watchdog = new Watchdog(console)) {
            return execute(
                    Command.INSPECT,
                    words,
                    console,
                    watchdog,
                    flags -> new Inspection(flags, console).execute(out, watchdog));
        }
    }

    private static Console console(PrintStream out, PrintStream err) {
        return new Console(out, err, Terminal.forProgress(out, err), new StudioLog(StudioLog::configured));
    }

    private static int execute(
            Command command, List<String> words, Console console, Watchdog watchdog, ToIntFunction<Arguments> work) {
        // Found now, since a failure may leave no memory to look.
        boolean verbose = words.contains(Flag.VERBOSE.toString());
        try {
            Arguments arguments = new Arguments(command, words);
            if (arguments.has(Flag.HELP)) {
                console.result(command.help());
                return 0;
            }
            return work.applyAsInt(arguments);
        } catch (RuntimeException | Error e) {
            watchdog.runFailed();
            watchdog.report(e, verbose);
            return e instanceof InputException ? 2 : 1;
        }
    }
}
