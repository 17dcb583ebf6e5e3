package dev.detent.launcher;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C or a TERM signal into a request to stop, and holds the JVM while the run winds up. */
final class Interruption implements AutoCloseable {
    /** A little less than Kubernetes waits before it kills. */
    private static final int GRACE_SECONDS = 25;

    private final CountDownLatch finished = new CountDownLatch(1);
    private final Thread hook = new Thread(this::windUp, "detent-shutdown");
    private final Console console;
    private volatile boolean requested;

    Interruption(Console console) {
        this.console = console;
        Runtime.getRuntime().addShutdownHook(hook);
    }

    boolean isRequested() {
        return requested;
    }

    @Override
    public void close() {
        finished.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            requested = true;
        }
    }

    private void windUp() {
        requested = true;
        try {
            if (!finished.await(GRACE_SECONDS, TimeUnit.SECONDS)) {
                console.message("The run did not stop within " + GRACE_SECONDS + " s of the signal, and is cut off.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
