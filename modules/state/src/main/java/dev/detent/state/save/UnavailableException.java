package dev.detent.state.save;

/** An object cannot be made yet. If that is still so at the end of a load, the message says why. */
final class UnavailableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Whether it waits only for an object that is being built further up. */
    final boolean inCycle;

    UnavailableException(String message, boolean inCycle) {
        super(message, null, false, false);
        this.inCycle = inCycle;
    }
}
