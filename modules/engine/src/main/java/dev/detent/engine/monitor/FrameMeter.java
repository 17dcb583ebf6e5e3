package dev.detent.engine.monitor;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Times one engine's frames, in a fixed amount of memory. The game thread writes, and any thread reads. */
public final class FrameMeter {
    /** Over a minute at 60 Hz, so that a scrape each minute misses no frame. */
    private static final int RECENT_FRAMES = 4096;

    private final long[] recent = new long[RECENT_FRAMES];
    private final @Nullable JfrFrameRecorder events;
    private long start;

    /** How many frames have ended. These totals are a copy that other threads can read during the next frame. */
    private long frames;

    private long overruns;
    private long frameNanos;
    private long ticks;
    private int actors;

    /** The engine's name marks its JFR events. */
    public FrameMeter(String engine) {
        events = hasJdkModule("jdk.jfr") ? new JfrFrameRecorder(engine) : null;
    }

    public void frameStarted() {
        if (events != null) {
            events.begin();
        }
        start = System.nanoTime();
    }

    /** Stops the clock, and takes the engine's count of ticks so far and of living actors. */
    public void frameEnded(long frame, long deltaNanos, long ticksSoFar, int livingActors) {
        long nanos = System.nanoTime() - start;
        long newTicks = ticksSoFar - ticks;
        boolean overrun = nanos > deltaNanos;
        add(nanos, overrun, ticksSoFar, livingActors);
        if (events != null) {
            events.end(frame, deltaNanos, overrun, newTicks, livingActors);
        }
    }

    /** How long the last frame took; 0 before the first. For the game thread. */
    public long lastFrameNanos() {
        return recent[Math.floorMod(frames - 1, RECENT_FRAMES)];
    }

    public FrameTotals totals() {
        FrameTotals totals;
        synchronized (this) {
            long[] times = Arrays.copyOf(recent, (int) Math.min(frames, RECENT_FRAMES));
            totals = new FrameTotals(frames, overruns, frameNanos, ticks, actors, times);
        }
        // Sorting outside the lock, so that a reader never holds up a frame for long.
        Arrays.sort(totals.sortedRecentNanos());
        return totals;
    }

    /** Whether the runtime was linked with one of the JDK modules that the engine can do without. */
    static boolean hasJdkModule(String name) {
        return ModuleLayer.boot()
                .findModule(name)
                .filter(FrameMeter.class.getModule()::canRead)
                .isPresent();
    }

    synchronized void add(long nanos, boolean overrun, long ticksSoFar, int livingActors) {
        recent[(int) (frames++ % RECENT_FRAMES)] = nanos;
        overruns += overrun ? 1 : 0;
        frameNanos += nanos;
        ticks = ticksSoFar;
        actors = livingActors;
    }
}
