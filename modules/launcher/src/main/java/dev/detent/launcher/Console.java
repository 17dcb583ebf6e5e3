package dev.detent.launcher;

import dev.detent.plugin.InputException;
import dev.detent.tick.TickFailedException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the user sees: results, messages, and on a terminal a progress line that they replace. Messages go to the log
 * instead if there is one. For any thread.
 */
final class Console {
    private final PrintStream out;
    private final PrintStream err;
    private final boolean terminal;
    private final StudioLog log;
    private int progressWidth;

    Console(PrintStream out, PrintStream err, boolean terminal, StudioLog log) {
        this.out = out;
        this.err = err;
        this.terminal = terminal;
        this.log = log;
    }

    StudioLog log() {
        return log;
    }

    synchronized void progress(String text) {
        if (terminal) {
            err.print("\r" + " ".repeat(progressWidth) + "\r" + text);
            err.flush();
            progressWidth = text.length();
        }
    }

    synchronized void result(String text) {
        progress("");
        text.lines().forEach(out::println);
    }

    void message(String text) {
        tell(Level.INFO, text, null, false);
    }

    void warning(String text) {
        tell(Level.WARNING, text, null, false);
    }

    /** A failure that the run goes on from. */
    void failure(Throwable failure, boolean verbose) {
        tell(Level.ERROR, explanation(failure, verbose), trace(failure, verbose), false);
    }

    /** What ends the run is on standard error even if there is a log, since that is where people look for it. */
    void fatal(Throwable failure, boolean verbose) {
        tell(Level.ERROR, explanation(failure, verbose), trace(failure, verbose), true);
    }

    void fatal(String text) {
        tell(Level.ERROR, text, null, true);
    }

    private synchronized void tell(Level level, String text, @Nullable Throwable trace, boolean fatal) {
        progress("");
        if (fatal || !log.take(level, text, trace)) {
            err.println(level == Level.WARNING ? "warning: " + text : text);
            if (trace != null) {
                trace.printStackTrace(err);
            }
        }
        if (fatal) {
            log.take(level, text, trace);
        }
    }

    private static String explanation(Throwable failure, boolean verbose) {
        String text = Objects.requireNonNullElse(failure.getMessage(), failure.toString());
        if (failure instanceof OutOfMemoryError
                || (failure instanceof TickFailedException && failure.getCause() instanceof OutOfMemoryError)) {
            text = "Out of memory; give the JVM more, as in DETENT_JAVA_OPTS=-Xmx8g";
        } else if (failure instanceof TickFailedException tick && tick.getCause() instanceof InputException input) {
            text = input.getMessage() + " (\"" + tick.function() + "\", frame " + tick.frame() + ")";
        }
        int further = verbose ? 0 : failure.getSuppressed().length;
        return further == 0
                ? text
                : text + System.lineSeparator() + "There were further failures (" + further
                        + "); --verbose shows them.";
    }

    /** There is a stack trace only on request, or where somebody's code is at fault. */
    private static @Nullable Throwable trace(Throwable failure, boolean verbose) {
        Throwable cause = failure.getCause() == null ? failure : failure.getCause();
        boolean explained = failure instanceof InputException
                || failure instanceof UncheckedIOException
                || failure instanceof OutOfMemoryError
                || cause instanceof OutOfMemoryError
                || cause instanceof InputException;
        return verbose ? failure : explained ? null : cause;
    }
}
