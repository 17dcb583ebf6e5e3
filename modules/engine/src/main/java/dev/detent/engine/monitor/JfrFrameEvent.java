package dev.detent.engine.monitor;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;

/** The JFR event for one frame. Users' tools depend on its name and on those of its fields. */
@Name("dev.detent.Frame")
@Label("Frame")
@Description("One frame of an engine")
@Category("Detent")
@StackTrace(false)
final class JfrFrameEvent extends Event {
    @Label("Engine")
    String engine = "";

    @Label("Frame")
    @Description("The frame's number, from 1")
    long frame;

    @Label("Delta")
    @Description("The time that the frame simulated")
    @Timespan
    long delta;

    @Label("Overrun")
    @Description("Whether the frame took longer than its delta")
    boolean overrun;

    @Label("Ticks")
    @Description("Calls of tick functions in this frame")
    long ticks;

    @Label("Actors")
    @Description("Actors that were alive at the frame's end")
    int actors;
}
