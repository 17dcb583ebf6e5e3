package dev.detent.tick.api.state;

/**
 * Lets a service refuse to tell the simulation something that depends on the machine. The engine publishes it as a
 * service. Safe on any thread.
 */
public interface FrameCheck {
    /** Whether the caller is code that a frame is running, on the game thread or a worker. */
    boolean isCalledInFrame();
}
