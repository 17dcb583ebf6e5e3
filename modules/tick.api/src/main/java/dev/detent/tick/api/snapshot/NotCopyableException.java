package dev.detent.tick.api.snapshot;

/** Says that the objects of a class cannot be copied. Its message is the remedy. */
public final class NotCopyableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public NotCopyableException(String remedy) {
        super(remedy);
    }
}
