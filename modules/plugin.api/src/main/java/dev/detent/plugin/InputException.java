package dev.detent.plugin;

import org.jspecify.annotations.Nullable;

/**
 * Reports a mistake in a file, setting or argument. The message names the location and the cause, and is shown to users
 * without a stack trace. Safe on any thread.
 */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Creates an error that has no location, or whose message already includes it. */
    public InputException(String message) {
        super(message);
    }

    /** Creates an error whose message starts with a location. */
    public InputException(Location location, String message) {
        this(location, message, null);
    }

    /** Creates an error whose message starts with a location, with the exception that caused it. */
    public InputException(Location location, String message, @Nullable Throwable cause) {
        super(location.toString().isEmpty() ? message : location + ": " + message, cause);
    }
}
