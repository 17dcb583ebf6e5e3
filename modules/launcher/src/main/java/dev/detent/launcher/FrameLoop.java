package dev.detent.launcher;

import dev.detent.engine.Engine;
import dev.detent.insight.profile.Histogram;
import java.util.function.BooleanSupplier;

/** Runs frames, until their number is reached, gameplay quits or the run is stopped. */
record FrameLoop(long frames, int hertz, Mode mode) {
    private static final long SECOND = 1_000_000_000;
    private static final long PROGRESS_PERIOD = SECOND / 4;

    /** Above any display's rate. It holds back a window whose driver does not wait for the display. */
    private static final long WINDOW_HERTZ = 1000;

    enum Mode {
        /** Fixed deltas, one frame straight after another. */
        FAST,
        /** Fixed deltas, each frame when the clock says that it is due. */
        PACED,
        /** Deltas as the clock gives them. The display sets the pace, and the rate is only a limit. */
        MEASURED
    }

    static FrameLoop of(Arguments arguments, long unpacedFrames) {
        Mode mode = arguments.has(Flag.REALTIME) ? Mode.PACED : arguments.has(Flag.WINDOW) ? Mode.MEASURED : Mode.FAST;
        return new FrameLoop(
                arguments
                        .number(Flag.FRAMES, 0, Long.MAX_VALUE)
                        .orElse(mode == Mode.FAST ? unpacedFrames : Long.MAX_VALUE),
                arguments
                        .number(Flag.HZ, 1, 1_000_000)
                        .orElse(mode == Mode.MEASURED ? WINDOW_HERTZ : 60)
                        .intValue(),
                mode);
    }

    /** The engine's frame times over the whole run, and how many frames of a paced run ended after the next was due. */
    record FrameTimes(Histogram durations, long late) {}

    FrameTimes run(Engine engine, Console console, Watchdog watchdog, BooleanSupplier stopped) {
        Histogram durations = new Histogram();
        long late = 0;
        Pacer pacer = new Pacer(hertz, mode == Mode.PACED ? SECOND : 0, System::nanoTime, FrameSleep::sleep);
        long lastStart = System.nanoTime();
        long nextProgress = lastStart;
        for (long done = 1; done <= frames && engine.exitCode().isEmpty() && !stopped.getAsBoolean(); done++) {
            long start = System.nanoTime();
            runFrame(engine, watchdog, start - lastStart);
            long end = System.nanoTime();
            // The first frame compiles shaders and uploads the scene, which is loading and no part of the game's time.
            lastStart = done == 1 ? end : start;
            durations.add(engine.lastFrameNanos());
            if (done == 1 && mode == Mode.PACED) {
                ServerStart.announce(engine, console, "running at " + hertz + " Hz");
            }
            if (end - nextProgress >= 0) {
                nextProgress = end + PROGRESS_PERIOD;
                console.progress("frame " + done + (frames == Long.MAX_VALUE ? "" : " of " + frames));
            }
            if (mode != Mode.FAST && !pacer.awaitNextFrame()) {
                late++;
            }
        }
        watchdog.framesDone();
        return new FrameTimes(durations, late);
    }

    /** For the summary. */
    String rate(FrameTimes times) {
        return switch (mode) {
            case FAST -> "at " + hertz + " Hz";
            case PACED -> "at " + hertz + " Hz, " + times.late() + " late";
            case MEASURED -> "in a window";
        };
    }

    private void runFrame(Engine engine, Watchdog watchdog, long measuredNanos) {
        watchdog.frameStarted(engine.frameCount() + 1);
        try {
            if (mode == Mode.MEASURED) {
                engine.runFrame(measuredNanos);
            } else {
                engine.runFrames(1, hertz);
            }
        } catch (RuntimeException | Error e) {
            watchdog.runFailed();
            throw e;
        }
        watchdog.frameEnded();
    }
}
