package dev.detent.launcher;

import dev.detent.plugin.InputException;
import dev.detent.tick.TickFailedException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** What the user sees: results, messages, and on a terminal a progress line that they replace. For any thread. */
final class Console {
    private final PrintStream out;
    private final PrintStream err;
    private final boolean terminal;
    private int progressWidth;

    Console(PrintStream out, PrintStream err, boolean terminal) {
        this.out = out;
        this.err = err;
        this.terminal = terminal;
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

    synchronized void message(String text) {
        progress("");
        err.println(text);
    }

    /** Shows a stack trace only on request, or where somebody's code is at fault. */
    synchronized void failure(Throwable failure, boolean verbose) {
        if (failure instanceof OutOfMemoryError) {
            message("Out of memory; give the JVM more, as in DETENT_JAVA_OPTS=-Xmx8g");
        } else if (failure instanceof TickFailedException tick && tick.getCause() instanceof InputException input) {
            message(input.getMessage() + " (\"" + tick.function() + "\", frame " + tick.frame() + ")");
        } else {
            message(Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
        }
        Throwable cause = failure.getCause() == null ? failure : failure.getCause();
        boolean explained = failure instanceof InputException
                || failure instanceof UncheckedIOException
                || failure instanceof OutOfMemoryError
                || cause instanceof InputException;
        if (verbose || !explained) {
            (verbose ? failure : cause).printStackTrace(err);
        }
        if (!verbose && failure.getSuppressed().length > 0) {
            message("There were further failures (" + failure.getSuppressed().length + "); --verbose shows them.");
        }
    }
}
