package dev.detent.launcher.output;

import java.io.Console;
import java.util.Optional;

/**
 * Tells which stream is a terminal, and so can show progress. The shell scripts test standard error, and set the system
 * property {@code detent.terminal} to the answer. A batch file cannot test that, so it sets {@code console}, and Java
 * is asked; Java knows only whether standard input and output are both a console. For any thread.
 */
public final class TerminalDetector {
    private TerminalDetector() {}

    /** The one of the two standard streams that progress goes to; empty if it is not to be shown. */
    public static <T> Optional<T> forProgress(T out, T err) {
        String setting = System.getProperty("detent.terminal", "false");
        if (Boolean.parseBoolean(setting)) {
            return Optional.of(err);
        }
        return setting.equals("console") && hasConsole() ? Optional.of(out) : Optional.empty();
    }

    /** JDK 22 to 24 give a console also when the streams are redirected, and have a method that tells. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasConsole() {
        Console console = System.console();
        try {
            return console != null
                    && (Runtime.version().feature() < 22
                            || (Boolean) Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Console.isTerminal cannot be called.", e);
        }
    }
}
