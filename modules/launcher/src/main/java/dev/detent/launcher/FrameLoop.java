package dev.detent.launcher;

import dev.detent.engine.Engine;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Runs and times frames of a fixed delta: at once, or each when the monotonic clock says that it is due. */
record FrameLoop(long frames, int hertz, boolean realtime) {
    private static final long SECOND = 1_000_000_000;
    private static final long PROGRESS_PERIOD = SECOND / 4;

    /** Further behind than this, a paced run gives up the lost time instead of racing to make it up. */
    private static final long MAX_LAG = SECOND / 4;

    static FrameLoop of(Arguments arguments) {
        boolean realtime = arguments.has(Flag.REALTIME);
        return new FrameLoop(
                arguments.number(Flag.FRAMES, 0, Long.MAX_VALUE).orElse(realtime ? Long.MAX_VALUE : 600),
                arguments.number(Flag.HZ, 1, 1_000_000).orElse(60L).intValue(),
                realtime);
    }

    FrameTimes run(Engine engine, Console console, BooleanSupplier stopped) {
        FrameTimes times = new FrameTimes();
        long start = System.nanoTime();
        long nextProgress = start + PROGRESS_PERIOD;
        for (long done = 1; done <= frames && engine.exitCode().isEmpty() && !stopped.getAsBoolean(); done++) {
            long before = System.nanoTime();
            engine.runFrames(1, hertz);
            long after = System.nanoTime();
            times.add(after - before);
            if (after - nextProgress >= 0) {
                nextProgress = after + PROGRESS_PERIOD;
                console.progress("frame " + done + (frames == Long.MAX_VALUE ? "" : " of " + frames));
            }
            if (realtime) {
                long due = start + done / hertz * SECOND + done % hertz * SECOND / hertz;
                start += after - due > MAX_LAG ? after - due : 0;
                for (long wait = due - after; wait > 0; wait = due - System.nanoTime()) {
                    LockSupport.parkNanos(wait);
                }
            }
        }
        return times;
    }
}
