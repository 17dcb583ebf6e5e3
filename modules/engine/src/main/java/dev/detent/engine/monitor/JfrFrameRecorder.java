package dev.detent.engine.monitor;

import jdk.jfr.FlightRecorder;
import org.jspecify.annotations.Nullable;

/**
 * Sends an event to JFR for each frame. Using an event class would start JFR, so none is used until something else has
 * started it. For the game thread, and only if the runtime has the module jdk.jfr.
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
