package dev.detent.launcher;

import dev.detent.launcher.command.InspectCommand;
import dev.detent.launcher.command.RunCommand;
import dev.detent.launcher.command.VerifyCommand;
import dev.detent.launcher.flags.LauncherCommand;
import dev.detent.launcher.flags.LauncherFlag;
import dev.detent.launcher.flags.ParsedFlags;
import dev.detent.launcher.output.RunConsole;
import dev.detent.launcher.watchdog.RunWatchdog;
import dev.detent.launcher.watchdog.StopSignalHandler;
import dev.detent.plugin.InputException;
import java.io.PrintStream;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * The {@code run}, {@code inspect} and {@code verify} commands. They end the JVM if its heap stays full, or if a run
 * outlasts a signal by 25 s. Safe on any thread: the caller becomes the game thread.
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
        RunConsole console = RunConsole.of(out, err);
        try (RunWatchdog watchdog = new RunWatchdog(console);
                StopSignalHandler signals = new StopSignalHandler(console, watchdog)) {
            int code = execute(
                    LauncherCommand.RUN,
                    words,
                    console,
                    watchdog,
                    flags -> new RunCommand(flags, console).execute(signals, watchdog));
            return code == 0 ? signals.exitCode() : code;
        }
    }

    /**
     * Prints the plan of a scene's next frame, in UTF-8.
     *
     * @param words the command line after {@code inspect}
     * @return the exit code: 0 for success, 1 if a plugin or a frame failed, 2 for bad usage or input
     */
    public static int inspect(List<String> words, PrintStream out, PrintStream err) {
        RunConsole console = RunConsole.of(out, err);
        try (RunWatchdog watchdog = new RunWatchdog(console)) {
            return execute(
                    LauncherCommand.INSPECT,
                    words,
                    console,
                    watchdog,
                    flags -> new InspectCommand(flags, console).execute(out, watchdog));
        }
    }

    /**
     * Runs a scene in several ways that must give the same result, and prints where they part.
     *
     * @param words the command line after {@code verify}
     * @return the exit code: 0 if all runs agree, 1 if two differ or a frame failed, 2 for bad usage or input
     */
    public static int verify(List<String> words, PrintStream out, PrintStream err) {
        RunConsole console = RunConsole.of(out, err);
        try (RunWatchdog watchdog = new RunWatchdog(console)) {
            return execute(
                    LauncherCommand.VERIFY,
                    words,
                    console,
                    watchdog,
                    flags -> new VerifyCommand(flags, console).execute(out));
        }
    }

    private static int execute(
            LauncherCommand command,
            List<String> words,
            RunConsole console,
            RunWatchdog watchdog,
            ToIntFunction<ParsedFlags> work) {
        // Looked up now, since a failure may leave no memory to do it.
        boolean verbose = words.contains(LauncherFlag.VERBOSE.toString());
        try {
            ParsedFlags flags = new ParsedFlags(command, words);
            if (flags.has(LauncherFlag.HELP)) {
                console.result(command.help());
                return 0;
            }
            return work.applyAsInt(flags);
        } catch (RuntimeException | Error e) {
            watchdog.runFailed();
            watchdog.report(e, verbose);
            return e instanceof InputException ? 2 : 1;
        }
    }
}
