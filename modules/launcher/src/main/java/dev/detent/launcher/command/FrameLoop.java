package dev.detent.launcher.command;

import dev.detent.engine.Engine;
import dev.detent.engine.pacing.FramePacer;
import dev.detent.engine.pacing.PresentationPacer;
import dev.detent.insight.profile.Histogram;
import dev.detent.launcher.flags.LauncherFlag;
import dev.detent.launcher.flags.ParsedFlags;
import dev.detent.launcher.output.RunConsole;
import dev.detent.launcher.watchdog.RunWatchdog;
import dev.detent.tick.scheduler.TickScheduler;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;

/** Runs frames and presentations, until the number of frames is reached, the run ends by itself, or it is stopped. */
final class FrameLoop {
    static final int MAX_HERTZ = 1_000_000;

    private static final int DEFAULT_HERTZ = 60;
    private static final long SECOND = 1_000_000_000;
    private static final long PROGRESS_PERIOD = SECOND / 4;

    /** What the engine may catch up beyond the time between two presentations. */
    private static final Duration CATCH_UP = Duration.ofMillis(100);

    private final long frames;
    private final Mode mode;
    private final Optional<Integer> fps;
    private final boolean server;
    private final boolean window;
    private final boolean replay;
    private final Histogram durations = new Histogram();
    private long late;

    /** The engine's played frames at the start, which are above 0 after a load. */
    private long firstFrame;

    private enum Mode {
        /** One frame straight after another. */
        FAST,

        /** As fast as that, but with the presentations of an imagined display between the frames. */
        IMITATED_DISPLAY,

        /** Each frame when the clock says that it is due. */
        PACED,

        /** Presentations as the display or the clock allows, each after the frames that have become due. */
        REAL_TIME
    }

    /** Checks the flags, and has the engine that the builder will make report its frames. */
    FrameLoop(ParsedFlags flags, long unpacedFrames, Engine.Builder builder) {
        fps = flags.number(LauncherFlag.FPS, 1, MAX_HERTZ).map(Long::intValue);
        server = flags.has(LauncherFlag.REALTIME);
        window = flags.has(LauncherFlag.WINDOW);
        replay = flags.has(LauncherFlag.REPLAY);
        if (window || (server && (fps.isPresent() || replay))) {
            mode = Mode.REAL_TIME;
        } else if (server) {
            mode = Mode.PACED;
        } else {
            mode = fps.isPresent() ? Mode.IMITATED_DISPLAY : Mode.FAST;
        }
        frames = flags.number(LauncherFlag.FRAMES, 0, Long.MAX_VALUE)
                .orElse(window || server ? Long.MAX_VALUE : unpacedFrames);
        builder.onFrame(engine -> durations.add(engine.lastFrameNanos()));
        fps.ifPresent(limit -> builder.maxCatchUp(CATCH_UP.plusNanos(SECOND / limit)));
    }

    long frames() {
        return frames;
    }

    long framesRun(Engine engine) {
        return engine.playedFrames() - firstFrame;
    }

    /** Whether it runs by the clock as a server does, and so logs its start and its end. */
    boolean isServer() {
        return server;
    }

    /** The times of all frames so far. */
    Histogram durations() {
        return durations;
    }

    void run(Engine engine, RunConsole console, RunWatchdog watchdog, BooleanSupplier stopped) {
        firstFrame = engine.playedFrames();
        Runnable step = stepOf(engine, console, watchdog);
        long nextProgress = System.nanoTime();
        boolean announced = !server;
        while (framesRun(engine) < frames && !engine.hasEnded() && !stopped.getAsBoolean()) {
            step.run();
            if (!announced) {
                announced = true;
                announceServer(engine, console);
            }
            long now = System.nanoTime();
            if (now - nextProgress >= 0) {
                nextProgress = now + PROGRESS_PERIOD;
                console.progress("frame " + framesRun(engine) + (frames == Long.MAX_VALUE ? "" : " of " + frames));
            }
        }
        watchdog.framesDone();
    }

    /** Describes the frame rate, for the summary. */
    String rate(Engine engine) {
        boolean measured =
                engine.rate().isEmpty() && (replay || mode == Mode.REAL_TIME || mode == Mode.IMITATED_DISPLAY);
        return (measured ? "at the display's rate" : "at " + hertzOf(engine) + " Hz")
                + (mode == Mode.PACED ? ", " + late + " late" : "")
                + (window ? ", in a window" : "");
    }

    private Runnable stepOf(Engine engine, RunConsole console, RunWatchdog watchdog) {
        int hertz = hertzOf(engine);
        long last = firstFrame + Math.min(frames, Long.MAX_VALUE - firstFrame);
        Runnable frame = () -> engine.runFrames(1, hertz);
        return switch (mode) {
            case FAST -> () -> watched(frame, engine, watchdog);
            case IMITATED_DISPLAY -> {
                AtomicLong count = new AtomicLong();
                Runnable presentation = () ->
                        engine.advance(TickScheduler.fixedDeltaNanos(count.incrementAndGet(), fps.orElseThrow()), last);
                yield () -> watched(presentation, engine, watchdog);
            }
            case PACED -> {
                FramePacer pacer = FramePacer.of(hertz, SECOND);
                yield () -> {
                    watched(frame, engine, watchdog);
                    late += pacer.awaitNextFrame() ? 0 : 1;
                };
            }
            case REAL_TIME -> {
                PresentationPacer pacer = new PresentationPacer(
                        fps.orElse(window ? PresentationPacer.WINDOW_LIMIT : Math.max(hertz, DEFAULT_HERTZ)));
                LongConsumer advance = window && replay
                        ? new ReplayControls(engine, last, console::warning)::advance
                        : elapsed -> engine.advance(elapsed, last);
                yield () -> {
                    long elapsed = pacer.awaitNext();
                    watched(() -> advance.accept(elapsed), engine, watchdog);
                };
            }
        };
    }

    /** Logs the start and registers with JMX. Another thread does it, since either can take longer than a frame. */
    private static void announceServer(Engine engine, RunConsole console) {
        int hertz = hertzOf(engine);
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

    private static void watched(Runnable work, Engine engine, RunWatchdog watchdog) {
        watchdog.frameStarted(engine.playedFrames() + 1);
        try {
            work.run();
        } catch (RuntimeException | Error e) {
            watchdog.runFailed();
            throw e;
        }
        watchdog.frameEnded();
    }

    /** Its rate or, if that is the display's, the usual one. */
    static int hertzOf(Engine engine) {
        return engine.rate().orElse(DEFAULT_HERTZ);
    }
}
