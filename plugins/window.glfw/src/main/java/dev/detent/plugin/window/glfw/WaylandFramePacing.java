package dev.detent.plugin.window.glfw;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;

/**
 * Paces a window on Wayland, and finds out whether it can be seen.
 *
 * <p>Wayland never says that a window is minimised. It only stops asking for frames, and a driver that waits for the
 * display then waits for ever. So drivers are told not to wait, and the waiting is done here, with a time limit.
 */
final class WaylandFramePacing {
    /** How long a frame of a window that cannot be seen takes, on any platform. */
    static final double HIDDEN_FRAME_SECONDS = 1.0 / 60;

    private static final double CALLBACK_TIMEOUT_SECONDS = 0.1;
    private static final double SLOW_FRAME_SECONDS = 1.0 / 60;

    /** No frame is asked of a window that has yet to show one, so it gets this many tries. */
    private static final int FIRST_FRAMES = 10;

    private final Compositor compositor;
    private final boolean vsync;
    private final DoubleSupplier clock;
    private final DoubleConsumer processEvents;
    private double pendingSince = Double.NaN;
    private double frameStart;
    private int firstFramesLeft = FIRST_FRAMES;
    private boolean hidden;

    /** Says when it wants the next frame. */
    interface Compositor {
        /** Asks to be told that. The question is sent with the next frame that is shown, or with a commit. */
        void requestFrame();

        boolean isPending();

        void commit();
    }

    /** The clock is in seconds, and {@code takeEvents} waits up to so many for an event. */
    WaylandFramePacing(Compositor compositor, boolean vsync, DoubleSupplier clock, DoubleConsumer takeEvents) {
        this.compositor = compositor;
        this.vsync = vsync;
        this.clock = clock;
        this.processEvents = takeEvents;
    }

    /** Takes events until the next frame is due, and tells whether to draw it. */
    boolean awaitFrame() {
        processEvents.accept(0);
        double now = clock.getAsDouble();
        if (Double.isNaN(pendingSince)) {
            pendingSince = now;
        }
        double givenUp = pendingSince + CALLBACK_TIMEOUT_SECONDS;
        boolean overdue = now >= givenUp;
        // A slow frame has missed the display already. Waiting for the next refresh would halve its rate.
        if (overdue || (vsync && now - frameStart < SLOW_FRAME_SECONDS)) {
            waitUntil(overdue ? now + HIDDEN_FRAME_SECONDS : givenUp);
        }
        frameStart = clock.getAsDouble();
        firstFramesLeft = Math.max(0, firstFramesLeft - 1);
        if (!compositor.isPending()) {
            hidden = false;
            pendingSince = Double.NaN;
            compositor.requestFrame();
        } else if (!hidden && firstFramesLeft == 0 && frameStart >= givenUp) {
            hidden = true;
            // If the renderer dropped its last frame, the question has not gone out yet.
            compositor.commit();
        }
        return !hidden;
    }

    private void waitUntil(double deadline) {
        for (double left = deadline - clock.getAsDouble();
                left > 0 && compositor.isPending();
                left = deadline - clock.getAsDouble()) {
            processEvents.accept(left);
        }
    }
}
