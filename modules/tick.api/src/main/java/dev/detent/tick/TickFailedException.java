package dev.detent.tick;

/**
 * A tick function, a timer or work handed to the executor threw; the cause is what it threw. Further failures of the
 * same frame are suppressed exceptions of this type. Safe on any thread.
 */
public final class TickFailedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String function;
    private final String owner;
    private final long frame;

    /** Records that a function threw in a frame. The owner may be empty. */
    public TickFailedException(String function, String owner, long frame, Throwable cause) {
        super(
                '"' + function + '"' + (owner.isEmpty() ? "" : " of \"" + owner + '"') + " threw in frame " + frame
                        + ": " + cause,
                cause);
        this.function = function;
        this.owner = owner;
        this.frame = frame;
    }

    /** The name of what threw. */
    public String function() {
        return function;
    }

    /** Its owner; empty if it has none. */
    public String owner() {
        return owner;
    }

    /** The frame in which it threw. */
    public long frame() {
        return frame;
    }
}
