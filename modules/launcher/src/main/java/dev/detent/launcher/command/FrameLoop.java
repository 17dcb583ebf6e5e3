package dev.detent.launcher.command;

import dev.detent.engine.Engine;
import dev.detent.insight.profile.Histogram;
import dev.detent.launcher.flags.LauncherFlag;
import dev.detent.launcher.flags.ParsedFlags;
import dev.detent.launcher.output.RunConsole;
import dev.detent.launcher.watchdog.RunWatchdog;
import java.util.function.BooleanSupplier;

/** Runs frames, until their number is reached, gameplay quits or the run is stopped. */
record FrameLoop(long frames, int hertz, Mode mode) {
    static final long DEFAULT_HERTZ = 60;

    private static final long SECOND = 1_000_000_000;
    private static final long PROGRESS_PERIOD = SECOND / 4;

    /** Above any display's rate, so it only limits a window whose driver does not wait for vsync. */
    private static final long WINDOW_HERTZ = 1000;

    enum Mode {
        /** Fixed deltas, one frame straight after another. */
        FAST,
        /** Fixed deltas, each frame when the clock says that it is due. */
        PACED,
        /** Deltas as the clock gives them. The display sets the pace, and the rate is only a limit. */
        MEASURED
    }

    static FrameLoop of(ParsedFlags flags, long unpacedFrames) {
        Mode mode = flags.has(LauncherFlag.REALTIME)
                ? Mode.PACED
                : flags.has(LauncherFlag.WINDOW) ? Mode.MEASURED : Mode.FAST;
        return new FrameLoop(
                flags.number(LauncherFlag.FRAMES, 0, Long.MAX_VALUE)
                        .orElse(mode == Mode.FAST ? unpacedFrames : Long.MAX_VALUE),
                flags.number(LauncherFlag.HZ, 1, 1_000_000)
                        .orElse(mode == Mode.MEASURED ? WINDOW_HERTZ : DEFAULT_HERTZ)
                        .intValue(),
                mode);
    }

    /** The engine's frame times over the whole run, and how many frames of a paced run ended after the next was due. */
    record FrameTimes(Histogram durations, long late) {}

    FrameTimes run(Engine engine, RunConsole console, RunWatchdog watchdog, BooleanSupplier stopped) {
        Histogram durations = new Histogram();
        long late = 0;
        FramePacer pacer = new FramePacer(hertz, mode == Mode.PACED ? SECOND : 0, System::nanoTime, FramePacer::sleep);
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
                announceServer(engine, console);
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

    /** Describes the frame rate, for the summary. */
    String rate(FrameTimes times) {
        return switch (mode) {
            case FAST -> "at " + hertz + " Hz";
            case PACED -> "at " + hertz + " Hz, " + times.late() + " late";
            case MEASURED -> "in a window";
        };
    }

    /** Logs the start and registers with JMX. Another thread does it, since either can take longer than a frame. */
    private void announceServer(Engine engine, RunConsole console) {
        Runnable announce = () -> {
            console.logOnly("running at " + hertz + " Hz");
            try {
                engine.registerMBean();
            } catch (IllegalStateException e) {
                console.warning(String.valueOf(e.getMessage()));
            }
        };
        Thread thread = new Thread(announce, "detent-announce");
        thread.setDaemon(true);
        thread.start();
    }

    private void runFrame(Engine engine, RunWatchdog watchdog, long measuredNanos) {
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
