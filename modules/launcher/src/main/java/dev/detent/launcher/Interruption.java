package dev.detent.launcher;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Turns Ctrl-C, TERM and HUP into a request to stop. A shutdown hook would not do: it runs beside the hooks that close
 * the loggers and write JFR's recording, so both would miss the end of the run.
 */
final class Interruption implements AutoCloseable {
    /** A little less than Kubernetes waits before it kills. */
    private static final int GRACE_SECONDS = 25;

    private static final int SIGNAL_EXIT_BASE = 128;

    private final CountDownLatch finished = new CountDownLatch(1);
    private final List<Runnable> restorers = new ArrayList<>();
    private final Console console;
    private final Watchdog watchdog;
    private volatile int exitCode;

    Interruption(Console console, Watchdog watchdog) {
        this.watchdog = watchdog;
        this.console = console;
        for (String name : List.of("INT", "TERM", "HUP")) {
            try {
                // The JDK keeps this class in jdk.unsupported, since it has no other way to take a signal.
                var signal = new sun.misc.Signal(name);
                var earlier = sun.misc.Signal.handle(signal, caught -> windUp(name, caught.getNumber()));
                restorers.add(() -> sun.misc.Signal.handle(signal, earlier));
            } catch (IllegalArgumentException notOnThisSystemOrWithheldByXrs) {
                continue;
            }
        }
    }

    boolean isRequested() {
        return exitCode != 0;
    }

    /** What a shell reports for a process that the signal ended; 0 if there was none. */
    int exitCode() {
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
    private void windUp(String signal, int number) {
        exitCode = SIGNAL_EXIT_BASE + number;
        // The log may be what the run is stuck in, so the time is kept on another thread.
        new Thread(this::cutOffIfLate, "detent-stop").start();
        console.log().note("stopping on SIG" + signal);
    }

    private void cutOffIfLate() {
        try {
            if (!finished.await(GRACE_SECONDS, TimeUnit.SECONDS)) {
                watchdog.cutOff(
                        "The run did not stop within " + GRACE_SECONDS + " s of the signal, and is cut off.", exitCode);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
