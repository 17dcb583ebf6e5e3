package dev.detent.plugin.render.opengl;

/** Thrown when the OpenGL or EGL driver is missing, or reports an error. */
final class GlDriverException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    GlDriverException(String message) {
        super(message);
    }

    GlDriverException(String message, Throwable cause) {
        super(message, cause);
    }
}
