package dev.detent.launcher;

import java.lang.System.Logger.Level;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The {@link System.Logger} of a run, if somebody has set logging up: with a {@code LoggerFinder}, or by configuring
 * java.util.logging. Finding that out is slow, so it waits for the first message. For any thread.
 */
final class StudioLog {
    private static final List<String> CONFIGURATIONS =
            List.of("java.util.logging.config.file", "java.util.logging.config.class", "java.util.logging.manager");

    private final Supplier<Optional<System.Logger>> finder;
    private System.@Nullable Logger logger;
    private boolean sought;

    StudioLog(Supplier<Optional<System.Logger>> finder) {
        this.finder = finder;
    }

    static Optional<System.Logger> configured() {
        boolean setUp = CONFIGURATIONS.stream().anyMatch(key -> System.getProperty(key) != null)
                // The JDK's own finders come from the bootstrap loader.
                || System.LoggerFinder.getLoggerFinder().getClass().getClassLoader() != null;
        return setUp ? Optional.of(System.getLogger("dev.detent.launcher")) : Optional.empty();
    }

    /** Logs what the plain command line does not print. */
    void note(String text) {
        take(Level.INFO, text, null);
    }

    /** Logs a message, and tells whether there was a logger for it. */
    synchronized boolean take(Level level, String text, @Nullable Throwable trace) {
        if (!sought) {
            logger = finder.get().orElse(null);
            sought = true;
        }
        if (logger != null) {
            logger.log(level, text, trace);
        }
        return logger != null;
    }
}
