package dev.detent.engine.pacing;

/** Paces the presentations of a run in real time, and measures the time between them. */
public final class PresentationPacer {
    /** Above any display's rate, so it only limits a window whose driver does not wait for vsync. */
    public static final int WINDOW_LIMIT = 1000;

    private final FramePacer pacer;
    private long calls;
    private long last;

    /** Allows at most this many presentations in a second. */
    public PresentationPacer(int hertz) {
        pacer = FramePacer.of(hertz, 0);
    }

    /** Waits until the next presentation may start, and returns the nanoseconds since the one before did. */
    public long awaitNext() {
        if (calls > 0) {
            pacer.awaitNextFrame();
        }
        long now = System.nanoTime();
        // The first presentation compiles shaders and uploads the scene, which is loading and no part of the game's
        // time.
        long elapsed = calls++ < 2 ? 0 : now - last;
        last = now;
        return elapsed;
    }
}
