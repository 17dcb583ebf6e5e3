package dev.detent.engine.monitor;

import jdk.jfr.FlightRecorder;
import org.jspecify.annotations.Nullable;

/**
 * Sends frames to JFR. Touching an event class starts JFR's machinery, so none is touched until somebody else has
 * started it. For the game thread, and only where the module jdk.jfr is there.
 */
final class JfrFrameRecorder {
    private final String engine;
    /** One object serves all frames, so that they allocate nothing. */
    private @Nullable JfrFrameEvent event;

    private boolean begun;

    JfrFrameRecorder(String engine) {
        this.engine = engine;
    }

    void begin() {
        if (event == null && FlightRecorder.isInitialized()) {
            event = new JfrFrameEvent();
        }
        if (event != null && event.isEnabled()) {
            begun = true;
            event.begin();
        }
    }

    void end(long frame, long deltaNanos, boolean overrun, long ticks, int actors) {
        if (begun && event != null) {
            begun = false;
            event.end();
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
