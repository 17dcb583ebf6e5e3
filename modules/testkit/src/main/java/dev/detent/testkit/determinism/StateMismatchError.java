package dev.detent.testkit.determinism;

/**
 * The failure of a run whose state differs from the first run's. Its message gets better once the difference has been
 * traced.
 */
final class StateMismatchError extends AssertionError {
    private static final long serialVersionUID = 1;

    private String message;

    StateMismatchError(String message) {
        this.message = message;
    }

    void setMessage(String traced) {
        message = traced;
    }

    @Override
    public String getMessage() {
        return message;
    }
}
