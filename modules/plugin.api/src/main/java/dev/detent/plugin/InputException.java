package dev.detent.plugin;

import org.jspecify.annotations.Nullable;

/**
 * A file, setting or argument is wrong. The message names the place and the cause, and is shown to users without a
 * stack trace. Safe on any thread.
 */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** An error whose message already names its place, if it has one. */
    public InputException(String message) {
        super(message);
    }

    /** An error at a place. */
    public InputException(Location location, String message) {
        this(location, message, null);
    }

    /** An error at a place, with the exception that revealed it. */
    public InputException(Location location, String message, @Nullable Throwable cause) {
        super(location.toString().isEmpty() ? message : location + ": " + message, cause);
    }
}
