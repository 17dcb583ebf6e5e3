package dev.detent.launcher.watchdog;

import dev.detent.engine.Engine;
import dev.detent.launcher.output.RunConsole;
import dev.detent.plugin.Location;
import dev.detent.tick.scheduler.RunningCall;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Watches a run from a thread of its own. It reports a stalled frame and a thrashing heap, and ends a run whose heap is
 * full: the JVM needs memory to deliver a signal, so nothing else would. The game thread creates the watchdog, and
 * tells it what the run is doing.
 */
public final class RunWatchdog implements AutoCloseable, Runnable {
    private static final long MILLI = 1_000_000;
    private static final long SAMPLE_MILLIS = 250;
    private static final long QUICK_SAMPLE_MILLIS = 2;
    private static final long MILLIS_TO_STOP_WITH_A_FULL_HEAP = 2000;
    private static final int STACK_LINES = 60;
    private static final String THRASHING = "the heap is nearly full, and collecting garbage takes nearly all the time;"
            + " give the JVM more, as in DETENT_JAVA_OPTS=-Xmx8g";

    private final RunConsole console;
    private final Thread gameThread = Thread.currentThread();
    private final Thread thread = new Thread(this, "detent-watchdog");
    private final HeapSampler heap = new HeapSampler();
    private final FrameStallDetector stall = new FrameStallDetector();
    private final ForcedExit forcedExit = new ForcedExit();
    private final AtomicLong runningFrame = new AtomicLong();
    private volatile RunConsole.EncodedMessage outOfMemoryMessage;
    private volatile RunConsole.@Nullable EncodedMessage sceneTooLargeMessage;
    private volatile @Nullable Engine engine;
    private volatile boolean heapFull;
    private volatile boolean closed;
    private boolean thrashingReported;

    public RunWatchdog(RunConsole console) {
        this.console = console;
        outOfMemoryMessage = console.encode(RunConsole.OUT_OF_MEMORY);
        thread.setDaemon(true);
        thread.start();
    }

    /** Builds the engine. If the heap fills meanwhile, the error says that the scene is too large. */
    public Engine load(Engine.Builder builder, Path scene) {
        console.progress("loading the scene");
        sceneTooLargeMessage = console.encode(Location.of(scene) + ": this needs more memory than the JVM's heap of "
                + (Runtime.getRuntime().maxMemory() >> 20)
                + " MiB; give it more with -Xmx, as in DETENT_JAVA_OPTS=-Xmx8g");
        Engine built = builder.build();
        engine = built;
        sceneTooLargeMessage = null;
        return built;
    }

    public void frameStarted(long number) {
        runningFrame.setRelease(number);
    }

    /** Throws {@link OutOfMemoryError} if the heap has been found full, so that the run ends in good order. */
    public void frameEnded() {
        runningFrame.setRelease(0);
        heap.frameEnded();
        if (heapFull) {
            throw new OutOfMemoryError("Collecting garbage takes nearly all the time, and frees almost nothing");
        }
    }

    /** Only the outputs are left to write. They are worth waiting for even in a tight heap, and get the reserve. */
    public void framesDone() {
        heap.allowSlowCollecting();
        heap.releaseReserve();
    }

    /** Frees the heap reserve, since a failed run may need memory to close and to report its failure. */
    public void runFailed() {
        heap.releaseReserve();
        addLocationToOutOfMemoryMessage();
        runningFrame.setRelease(0);
    }

    /** Prints the failure that ended the run, or the prepared out-of-memory message if there is no memory for that. */
    public void report(Throwable failure, boolean verbose) {
        try {
            if (RunConsole.isOutOfMemoryWithoutLocation(failure)) {
                console.fatal(outOfMemoryMessage, failure, verbose);
            } else {
                console.fatal(failure, verbose);
            }
        } catch (OutOfMemoryError e) {
            console.fatal(outOfMemoryMessage);
        }
    }

    /** Prints the reason and the running calls, and ends the process. For any thread. */
    void killProcess(String reason, int exitCode) {
        try {
            heap.releaseReserve();
            forcedExit.arm(exitCode);
            console.fatal(reason + describeRunningCalls());
        } finally {
            forcedExit.exit(exitCode);
        }
    }

    @Override
    public void run() {
        try {
            while (!heapFull && !closed) {
                long millis = heap.wantsQuickSamples() ? QUICK_SAMPLE_MILLIS : SAMPLE_MILLIS;
                Thread.sleep(millis);
                // Loading has no frames that would show progress, so there thrashing counts as a full heap.
                heapFull = heap.isFull(millis * MILLI) || (heap.isThrashing() && sceneTooLargeMessage != null);
                if (!heapFull && heap.isThrashing()) {
                    reportThrashing();
                }
                long frame = runningFrame.get();
                if (stall.add(frame, millis * MILLI)) {
                    reportStall(frame);
                }
            }
            endWithFullHeap();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (OutOfMemoryError e) {
            // In a full heap, this is how the interrupt from close arrives.
            if (!closed) {
                throw e;
            }
        }
    }

    @Override
    public void close() {
        closed = true;
        thread.interrupt();
    }

    private void reportThrashing() {
        try {
            if (!thrashingReported) {
                thrashingReported = true;
                console.warning(THRASHING);
            }
        } catch (OutOfMemoryError e) {
            // The next samples will find the heap full, and say that.
        }
    }

    private void reportStall(long frame) {
        try {
            console.warning(
                    "frame " + frame + " has been running for " + stall.seconds() + " s" + describeRunningCalls());
        } catch (OutOfMemoryError e) {
            // The next samples will find the heap full, and say that.
        }
    }

    /** Adds the running frame and function to the message for a full heap, while there is room to do so. */
    private void addLocationToOutOfMemoryMessage() {
        Engine watched = engine;
        long frame = runningFrame.get();
        if (watched == null || frame == 0) {
            return;
        }
        try {
            // Avoid lambdas and string concatenation here: the first use of either takes much memory.
            String function = watched.outOfMemoryIn().orElse(null);
            if (function == null && Thread.currentThread() != gameThread) {
                List<RunningCall> calls = watched.runningCalls();
                function = calls.isEmpty() ? null : calls.get(0).name();
            }
            StringBuilder text = new StringBuilder(RunConsole.OUT_OF_MEMORY).append(" (");
            if (function != null) {
                text.append('"').append(function).append("\", ");
            }
            outOfMemoryMessage = console.encode(
                    text.append("frame ").append(frame).append(')').toString());
        } catch (OutOfMemoryError e) {
            // The message stays as it was.
        }
    }

    /** A running game gets a moment to end its frame and stop its plugins. Loading cannot be stopped half way. */
    private void endWithFullHeap() throws InterruptedException {
        RunConsole.EncodedMessage loading = sceneTooLargeMessage;
        if (loading == null) {
            heap.releaseReserve();
            addLocationToOutOfMemoryMessage();
            Thread.sleep(MILLIS_TO_STOP_WITH_A_FULL_HEAP);
        }
        if (!closed) {
            int exitCode = loading == null ? 1 : 2;
            try {
                heap.releaseReserve();
                forcedExit.arm(exitCode);
                console.fatal(loading == null ? outOfMemoryMessage : loading);
            } finally {
                forcedExit.exit(exitCode);
            }
        }
    }

    /** Names each running call and the game thread, with their stacks. Each starts on a new line. */
    String describeRunningCalls() {
        Engine watched = engine;
        List<RunningCall> calls = new ArrayList<>(watched == null ? List.of() : watched.runningCalls());
        if (calls.stream().noneMatch(call -> call.thread() == gameThread)) {
            calls.add(new RunningCall("", "", gameThread));
        }
        StringBuilder text = new StringBuilder();
        for (RunningCall call : calls) {
            text.append(System.lineSeparator())
                    .append(call.name().isEmpty() ? "The engine" : '"' + call.name() + '"')
                    .append(call.owner().isEmpty() ? "" : " of \"" + call.owner() + '"')
                    .append(
                            call.thread() == gameThread
                                    ? ", on the game thread:"
                                    : ", on " + call.thread().getName() + ":");
            Arrays.stream(call.thread().getStackTrace())
                    .limit(STACK_LINES)
                    .forEach(line ->
                            text.append(System.lineSeparator()).append("\tat ").append(line));
        }
        return text.toString();
    }
}
