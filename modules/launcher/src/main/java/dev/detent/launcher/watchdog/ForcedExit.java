package dev.detent.launcher.watchdog;

/** Ends the process when the game thread cannot, also with a full heap, a blocked log or a shutdown hook that hangs. */
final class ForcedExit implements Runnable {
    private static final long MILLIS_FOR_SHUTDOWN = 3000;

    /** Made beforehand, while there is memory. */
    private final Thread halter = new Thread(this, "detent-halt");

    private volatile int code;
    private boolean armed;

    ForcedExit() {
        halter.setDaemon(true);
        // This does nothing but initialise the JDK's classes for exiting, which a full heap would not allow.
        Runtime.getRuntime().removeShutdownHook(halter);
    }

    /** Halts the process in a few seconds, whatever the caller is then doing. Returns false if it cannot. */
    synchronized boolean arm(int exitCode) {
        try {
            if (!armed) {
                code = exitCode;
                halter.start();
                armed = true;
            }
            return true;
        } catch (OutOfMemoryError e) {
            return false;
        }
    }

    /** Never returns. Shutdown hooks, which close logs and recordings, run only if the halt timer has started. */
    void exit(int exitCode) {
        try {
            if (arm(exitCode)) {
                System.exit(exitCode);
            }
        } finally {
            Runtime.getRuntime().halt(exitCode);
        }
    }

    @Override
    public void run() {
        try {
            Thread.sleep(MILLIS_FOR_SHUTDOWN);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            Runtime.getRuntime().halt(code);
        }
    }
}
