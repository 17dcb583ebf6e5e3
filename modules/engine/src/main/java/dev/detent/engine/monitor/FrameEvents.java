package dev.detent.engine.monitor;

import jdk.jfr.FlightRecorder;
import org.jspecify.annotations.Nullable;

/**
 * Sends frames to JFR. Touching an event class starts JFR's machinery, so none is touched until somebody else has
 * started it. For the game thread, and only where the module jdk.jfr is there.
 */
final class FrameEvents {
    private final String engine;
    private @Nullable FrameEvent open;

    FrameEvents(String engine) {
        this.engine = engine;
    }

    void begin() {
        if (FlightRecorder.isInitialized()) {
            open = new FrameEvent();
            open.begin();
        }
    }

    void end(long frame, long deltaNanos, boolean overrun, long ticks, int actors) {
        FrameEvent event = open;
        if (event != null) {
            open = null;
            event.engine = engine;
            event.frame = frame;
            event.delta = deltaNanos;
            event.overrun = overrun;
            event.ticks = ticks;
            event.actors = actors;
            event.commit();
        }
    }
}
