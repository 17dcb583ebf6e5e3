package dev.detent.launcher;

import dev.detent.plugin.InputException;
import dev.detent.tick.TickFailedException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the user sees: results, messages, and on a terminal a progress line that they replace. Messages go to the log
 * instead if there is one. For any thread.
 */
final class Console {
    static final String OUT_OF_MEMORY = "Out of memory; give the JVM more, as in DETENT_JAVA_OPTS=-Xmx8g";

    private static final int MAX_CAUSES = 100;

    private final PrintStream out;
    private final PrintStream err;
    private final Optional<PrintStream> terminal;
    private final StudioLog log;
    private int progressWidth;

    Console(PrintStream out, PrintStream err, Optional<PrintStream> terminal, StudioLog log) {
        this.out = out;
        this.err = err;
        this.terminal = terminal;
        this.log = log;
        // The first call links this class to the stream's, which takes memory that a full heap would not have.
        write(new byte[0]);
    }

    StudioLog log() {
        return log;
    }

    synchronized void progress(String text) {
        if (terminal.isPresent()) {
            terminal.get().print("\r" + " ".repeat(progressWidth) + "\r" + text);
            terminal.get().flush();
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

    /** Like {@link #fatal(Throwable, boolean)}, with a message in place of the failure's own. */
    void fatal(Prepared message, Throwable failure, boolean verbose) {
        tell(Level.ERROR, withFurther(message.text, failure, verbose), trace(failure, verbose), true);
    }

    void fatal(String text) {
        tell(Level.ERROR, text, null, true);
    }

    /** Encodes a message while there is memory to do so. It starts below any progress line. */
    Prepared prepare(String text) {
        String line = (terminal.isPresent() ? System.lineSeparator() : "") + text + System.lineSeparator();
        return new Prepared(text, line.getBytes(Charset.defaultCharset()));
    }

    /** Needs no memory to reach standard error. */
    void fatal(Prepared message) {
        write(message.bytes);
        try {
            log.take(Level.ERROR, message.text, null);
        } catch (OutOfMemoryError e) {
            // Standard error has it.
        }
    }

    private void write(byte[] bytes) {
        err.write(bytes, 0, bytes.length);
        err.flush();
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
        if (failure instanceof TickFailedException tick && tick.getCause() instanceof InputException input) {
            text = input.getMessage() + place(tick);
        } else if (!(failure instanceof InputException) && isOutOfMemory(failure)) {
            text = OUT_OF_MEMORY + (failure instanceof TickFailedException tick ? place(tick) : "");
        }
        return withFurther(text, failure, verbose);
    }

    private static String withFurther(String text, Throwable failure, boolean verbose) {
        int further = verbose ? 0 : failure.getSuppressed().length;
        return further == 0
                ? text
                : text + System.lineSeparator() + "There were further failures (" + further
                        + "); --verbose shows them.";
    }

    /** Whether the heap is at fault, and the failure does not say where. */
    static boolean isUnplacedOutOfMemory(Throwable failure) {
        return !(failure instanceof InputException || failure instanceof TickFailedException) && isOutOfMemory(failure);
    }

    private static String place(TickFailedException failure) {
        return " (\"" + failure.function() + "\", frame " + failure.frame() + ")";
    }

    /** The JVM throws one instance again and again, so a try-with-resources can wrap it in a refusal to suppress it. */
    private static boolean isOutOfMemory(Throwable failure) {
        Throwable cause = failure;
        for (int i = 0; i < MAX_CAUSES && cause != null && !(cause instanceof OutOfMemoryError); i++) {
            cause = cause.getCause();
        }
        return cause instanceof OutOfMemoryError;
    }

    /** There is a stack trace only on request, or where somebody's code is at fault. */
    private static @Nullable Throwable trace(Throwable failure, boolean verbose) {
        Throwable cause = failure.getCause() == null ? failure : failure.getCause();
        boolean explained = failure instanceof InputException
                || failure instanceof UncheckedIOException
                || isOutOfMemory(failure)
                || cause instanceof InputException;
        return verbose ? failure : explained ? null : cause;
    }

    /** A message that ends a run, ready to be written. */
    static final class Prepared {
        private final String text;
        private final byte[] bytes;

        private Prepared(String text, byte[] bytes) {
            this.text = text;
            this.bytes = bytes;
        }
    }
}
