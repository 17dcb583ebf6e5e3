package dev.detent.launcher.watchdog;

import dev.detent.launcher.output.RunConsole;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Turns Ctrl-C, TERM and HUP into a request to stop. A shutdown hook would not do: it runs beside the hooks that close
 * the loggers and write JFR's recording, so both would miss the end of the run.
 */
public final class StopSignalHandler implements AutoCloseable {
    /** A little less than Kubernetes waits before it kills. */
    private static final int GRACE_SECONDS = 25;

    private static final int SIGNAL_EXIT_BASE = 128;

    private final CountDownLatch finished = new CountDownLatch(1);
    private final List<Runnable> restorers = new ArrayList<>();
    private final RunConsole console;
    private final RunWatchdog watchdog;
    private volatile int exitCode;

    public StopSignalHandler(RunConsole console, RunWatchdog watchdog) {
        this.watchdog = watchdog;
        this.console = console;
        for (String name : List.of("INT", "TERM", "HUP")) {
            try {
                // The JDK keeps this class in jdk.unsupported, since it has no other way to take a signal.
                var signal = new sun.misc.Signal(name);
                var earlier = sun.misc.Signal.handle(signal, caught -> requestStop(name, caught.getNumber()));
                restorers.add(() -> sun.misc.Signal.handle(signal, earlier));
            } catch (IllegalArgumentException notOnThisSystemOrWithheldByXrs) {
                continue;
            }
        }
    }

    public boolean isStopRequested() {
        return exitCode != 0;
    }

    /** What a shell reports for a process that the signal ended; 0 if there was none. */
    public int exitCode() {
        return exitCode;
    }

    @Override
    public void close() {
        finished.countDown();
        try {
            restorers.forEach(Runnable::run);
        } catch (OutOfMemoryError e) {
            // The run has said that the heap is full, and its exit code must get out.
        }
    }

    /** Runs on a daemon thread of its own. */
    private void requestStop(String signal, int number) {
        exitCode = SIGNAL_EXIT_BASE + number;
        // The run may be stuck inside the logger, so the countdown starts first, on another thread.
        new Thread(this::killIfNotStoppedInTime, "detent-stop").start();
        console.logOnly("stopping on SIG" + signal);
    }

    private void killIfNotStoppedInTime() {
        try {
            if (!finished.await(GRACE_SECONDS, TimeUnit.SECONDS)) {
                watchdog.killProcess(
                        "The run did not stop within " + GRACE_SECONDS + " s of the signal, and is cut off.", exitCode);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
