package dev.detent.engine.monitor;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Times one engine's frames, in a fixed amount of memory. The game thread writes, and any thread reads. */
public final class FrameMeter {
    /** Over a minute at 60 Hz, so that a scrape each minute misses no frame. */
    private static final int RECENT_FRAMES = 4096;

    private final long[] recent = new long[RECENT_FRAMES];
    private final @Nullable FrameEvents events;
    private long start;
    private long frames;
    private long overruns;
    private long frameNanos;
    private long ticks;
    private int actors;

    /** The name tells this engine's events from those of others. */
    public FrameMeter(String engine) {
        events = JdkModules.has("jdk.jfr") ? new FrameEvents(engine) : null;
    }

    /** Starts the clock. */
    public void frameStarted() {
        if (events != null) {
            events.begin();
        }
        start = System.nanoTime();
    }

    /** Stops the clock, and takes the engine's count of ticks so far and of living actors. */
    public void frameEnded(long deltaNanos, long ticksSoFar, int livingActors) {
        long nanos = System.nanoTime() - start;
        long newTicks = ticksSoFar - ticks;
        boolean overrun = nanos > deltaNanos;
        add(nanos, overrun, ticksSoFar, livingActors);
        if (events != null) {
            events.end(frames, deltaNanos, overrun, newTicks, livingActors);
        }
    }

    /** The figures so far. */
    public Figures figures() {
        Figures.Counts counts;
        long[] times;
        // The sorting is left outside, so that a reader never holds up a frame for long.
        synchronized (this) {
            counts = new Figures.Counts(frames, overruns, frameNanos, ticks, actors);
            times = Arrays.copyOf(recent, (int) Math.min(frames, RECENT_FRAMES));
        }
        return new Figures(counts, times);
    }

    synchronized void add(long nanos, boolean overrun, long ticksSoFar, int livingActors) {
        recent[(int) (frames++ % RECENT_FRAMES)] = nanos;
        overruns += overrun ? 1 : 0;
        frameNanos += nanos;
        ticks = ticksSoFar;
        actors = livingActors;
    }
}
