package dev.detent.plugin;

/** The service through which gameplay ends a run. Only the SDK implements it. For the game thread. */
public interface RunControl {
    /** Ends the run when this frame has finished, with an exit code from 0 to 255. Only the first call counts. */
    void quit(int exitCode);
}
