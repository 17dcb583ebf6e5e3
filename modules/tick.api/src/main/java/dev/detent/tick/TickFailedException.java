package dev.detent.tick;

/**
 * Reports that a tick function, a timer or work given to the executor threw. The cause is the original exception. Later
 * failures in the same frame are attached as suppressed exceptions of this type. Safe on any thread.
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

    /** The name of what threw, such as a function, a timer or a frame hook. */
    public String function() {
        return function;
    }

    /** The owner of the code that threw, usually a plugin's id; empty if it has none. */
    public String owner() {
        return owner;
    }

    /** The frame in which it threw. */
    public long frame() {
        return frame;
    }
}
