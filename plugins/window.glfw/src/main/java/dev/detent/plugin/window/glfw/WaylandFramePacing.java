package dev.detent.plugin.window.glfw;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;

/**
 * Paces the frames of a window on Wayland, and detects whether the window is visible.
 *
 * <p>Wayland never reports that a window is minimised. It only stops sending frame callbacks, and a driver with vsync
 * then waits for ever. So the driver's vsync is turned off, and this class waits instead, with a timeout.
 */
final class WaylandFramePacing {
    /** The length of a frame while the window is not visible, on any platform. */
    static final double HIDDEN_FRAME_SECONDS = 1.0 / 60;

    private static final double CALLBACK_TIMEOUT_SECONDS = 0.1;
    private static final double SLOW_FRAME_SECONDS = 1.0 / 60;

    /** A window gets no callback until it has presented a frame, so it cannot count as hidden in its first frames. */
    private static final int FIRST_FRAMES = 10;

    private final Compositor compositor;
    private final boolean vsync;
    private final DoubleSupplier clock;
    private final DoubleConsumer processEvents;
    private double pendingSince = Double.NaN;
    private double frameStart;
    private int firstFramesLeft = FIRST_FRAMES;
    private boolean hidden;

    /** The Wayland compositor, which calls back when it wants the next frame. */
    interface Compositor {
        /** Requests a callback. The request is sent with the next presented frame, or by {@link #commit}. */
        void requestFrame();

        boolean isPending();

        void commit();
    }

    /** The clock is in seconds. {@code processEvents} waits for an event for at most the given number of seconds. */
    WaylandFramePacing(Compositor compositor, boolean vsync, DoubleSupplier clock, DoubleConsumer processEvents) {
        this.compositor = compositor;
        this.vsync = vsync;
        this.clock = clock;
        this.processEvents = processEvents;
    }

    /** Processes events until the next frame is due, and returns whether the window is visible. */
    boolean awaitFrame() {
        processEvents.accept(0);
        double now = clock.getAsDouble();
        if (Double.isNaN(pendingSince)) {
            pendingSince = now;
        }
        double deadline = pendingSince + CALLBACK_TIMEOUT_SECONDS;
        boolean overdue = now >= deadline;
        // A slow frame has already missed the refresh. Waiting for the next one would halve the frame rate.
        if (overdue || (vsync && now - frameStart < SLOW_FRAME_SECONDS)) {
            waitUntil(overdue ? now + HIDDEN_FRAME_SECONDS : deadline);
        }
        frameStart = clock.getAsDouble();
        firstFramesLeft = Math.max(0, firstFramesLeft - 1);
        if (!compositor.isPending()) {
            hidden = false;
            pendingSince = Double.NaN;
            compositor.requestFrame();
        } else if (!hidden && firstFramesLeft == 0 && frameStart >= deadline) {
            hidden = true;
            // If the renderer dropped its last frame, the request has not been sent yet.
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
