package dev.detent.plugin.render.opengl;

/** The driver is missing, or refused something. */
final class GlDriverException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    GlDriverException(String message) {
        super(message);
    }

    GlDriverException(String message, Throwable cause) {
        super(message, cause);
    }
}
