package dev.detent.launcher.output;

import dev.detent.engine.ReplayMismatchException;
import dev.detent.plugin.InputException;
import dev.detent.tick.TickFailedException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Prints a command's results and messages, and on a terminal a progress line. If the user has set up logging, messages
 * go to the logger instead. For any thread.
 */
public final class RunConsole {
    public static final String OUT_OF_MEMORY = "Out of memory; give the JVM more, as in DETENT_JAVA_OPTS=-Xmx8g";

    private static final int MAX_CAUSES = 100;
    private static final List<String> LOGGING_PROPERTIES =
            List.of("java.util.logging.config.file", "java.util.logging.config.class", "java.util.logging.manager");

    private final PrintStream out;
    private final PrintStream err;
    private final Optional<PrintStream> terminal;
    private final System.@Nullable Logger logger;
    private int progressWidth;

    public RunConsole(
            PrintStream out, PrintStream err, Optional<PrintStream> terminal, System.@Nullable Logger logger) {
        this.out = out;
        this.err = err;
        this.terminal = terminal;
        this.logger = logger;
        // The first call links this class to the stream's, which takes memory that a full heap would not have.
        write(new byte[0]);
    }

    /** A console that logs if there is a {@code LoggerFinder}, or if java.util.logging has been configured. */
    public static RunConsole of(PrintStream out, PrintStream err) {
        boolean logs = LOGGING_PROPERTIES.stream().anyMatch(key -> System.getProperty(key) != null)
                // The JDK's own finders come from the bootstrap loader.
                || System.LoggerFinder.getLoggerFinder().getClass().getClassLoader() != null;
        System.Logger logger = logs ? System.getLogger("dev.detent.launcher") : null;
        return new RunConsole(out, err, TerminalDetector.forProgress(out, err), logger);
    }

    /** Logs a message that the plain command line does not print. */
    public void logOnly(String text) {
        log(Level.INFO, text, null);
    }

    public synchronized void progress(String text) {
        if (terminal.isPresent()) {
            terminal.get().print("\r" + " ".repeat(progressWidth) + "\r" + text);
            terminal.get().flush();
            progressWidth = text.length();
        }
    }

    public synchronized void result(String text) {
        progress("");
        text.lines().forEach(out::println);
    }

    public void message(String text) {
        show(Level.INFO, text, null, false);
    }

    public void warning(String text) {
        show(Level.WARNING, text, null, false);
    }

    /** Reports a failure after which the run continues. */
    public void failure(Throwable failure, boolean verbose) {
        show(Level.ERROR, explanation(failure, verbose), traceToShow(failure, verbose), false);
    }

    /** Reports the failure that ends the run. It goes to standard error even with a log, since people look there. */
    public void fatal(Throwable failure, boolean verbose) {
        show(Level.ERROR, explanation(failure, verbose), traceToShow(failure, verbose), true);
    }

    /** Like {@link #fatal(Throwable, boolean)}, with a message in place of the failure's own. */
    public void fatal(EncodedMessage message, Throwable failure, boolean verbose) {
        show(Level.ERROR, withSuppressed(message.text, failure, verbose), traceToShow(failure, verbose), true);
    }

    public void fatal(String text) {
        show(Level.ERROR, text, null, true);
    }

    /** Encodes a message while there is memory to do so. It starts below any progress line. */
    public EncodedMessage encode(String text) {
        String line = (terminal.isPresent() ? System.lineSeparator() : "") + text + System.lineSeparator();
        return new EncodedMessage(text, line.getBytes(Charset.defaultCharset()));
    }

    /** Writes an encoded message to standard error, which needs no free memory. */
    public void fatal(EncodedMessage message) {
        write(message.bytes);
        try {
            log(Level.ERROR, message.text, null);
        } catch (OutOfMemoryError e) {
            // Standard error has it.
        }
    }

    private void write(byte[] bytes) {
        err.write(bytes, 0, bytes.length);
        err.flush();
    }

    private synchronized void show(Level level, String text, @Nullable Throwable trace, boolean fatal) {
        progress("");
        if (fatal || logger == null) {
            err.println(level == Level.WARNING ? "warning: " + text : text);
            if (trace != null) {
                trace.printStackTrace(err);
            }
        }
        log(level, text, trace);
    }

    private void log(Level level, String text, @Nullable Throwable trace) {
        if (logger != null) {
            logger.log(level, text, trace);
        }
    }

    private static String explanation(Throwable failure, boolean verbose) {
        String text = Objects.requireNonNullElse(failure.getMessage(), failure.toString());
        if (failure instanceof TickFailedException tick && tick.getCause() instanceof InputException input) {
            text = input.getMessage() + functionAndFrame(tick);
        } else if (!(failure instanceof InputException) && isOutOfMemory(failure)) {
            text = OUT_OF_MEMORY + (failure instanceof TickFailedException tick ? functionAndFrame(tick) : "");
        }
        return withSuppressed(text, failure, verbose);
    }

    private static String withSuppressed(String text, Throwable failure, boolean verbose) {
        String all = text;
        int further = 0;
        for (Throwable suppressed : failure.getSuppressed()) {
            if (suppressed instanceof ReplayMismatchException) {
                // It may be the only hint that the failure comes from another build, and not from the recorded run.
                all += System.lineSeparator() + suppressed.getMessage();
            } else if (!verbose) {
                further++;
            }
        }
        return further == 0
                ? all
                : all + System.lineSeparator() + "There were further failures (" + further + "); --verbose shows them.";
    }

    /** Whether the heap ran out, and the failure names no function or input file. */
    public static boolean isOutOfMemoryWithoutLocation(Throwable failure) {
        return !(failure instanceof InputException || failure instanceof TickFailedException) && isOutOfMemory(failure);
    }

    private static String functionAndFrame(TickFailedException failure) {
        return " (\"" + failure.function() + "\", frame " + failure.frame() + ")";
    }

    /** Checks the causes too: the JVM reuses one instance, so try-with-resources may wrap it as self-suppression. */
    private static boolean isOutOfMemory(Throwable failure) {
        Throwable cause = failure;
        for (int i = 0; i < MAX_CAUSES && cause != null && !(cause instanceof OutOfMemoryError); i++) {
            cause = cause.getCause();
        }
        return cause instanceof OutOfMemoryError;
    }

    /** A stack trace is shown only with --verbose, or when somebody's code is at fault. */
    private static @Nullable Throwable traceToShow(Throwable failure, boolean verbose) {
        Throwable cause = failure.getCause() == null ? failure : failure.getCause();
        boolean explained = failure instanceof InputException
                || failure instanceof UncheckedIOException
                || failure instanceof ReplayMismatchException
                || isOutOfMemory(failure)
                || cause instanceof UnsatisfiedLinkError
                || cause instanceof InputException;
        return verbose ? failure : explained ? null : cause;
    }

    /** A message that ends a run, ready to be written. */
    public static final class EncodedMessage {
        private final String text;
        private final byte[] bytes;

        private EncodedMessage(String text, byte[] bytes) {
            this.text = text;
            this.bytes = bytes;
        }
    }
}
