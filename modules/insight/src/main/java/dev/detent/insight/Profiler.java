package dev.detent.insight;

import static java.util.Objects.requireNonNull;

import dev.detent.insight.recording.ProfileRecorder;
import dev.detent.insight.trace.ChromeTrace;
import dev.detent.tick.TickProfiler;
import dev.detent.tick.TickSpan;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.LongSupplier;

/**
 * Records the frames of one engine or scheduler, in bounded memory, and writes them as a trace. Give it to the
 * builder's {@code profiler}. Call its other methods on the game thread, between frames or after the last.
 */
public final class Profiler implements TickProfiler {
    private final ProfileRecorder recorder;

    private Profiler(boolean eachFunction) {
        recorder = new ProfileRecorder(eachFunction);
    }

    /** A profiler that times the functions of a class together, which costs little. */
    public static Profiler ofBatches() {
        return new Profiler(false);
    }

    /** A profiler that times each call. */
    public static Profiler ofFunctions() {
        return new Profiler(true);
    }

    @Override
    public void spanEnded(TickSpan span) {
        recorder.spanEnded(span);
    }

    @Override
    public boolean timesEachFunction() {
        return recorder.timesEachFunction();
    }

    /**
     * Adds a source of dropped time to the trace, such as {@code Physics::droppedNanos}. Time lost to the cap on frame
     * deltas is always counted.
     *
     * @param totalNanos gives the total so far; it is asked now and at the end of each frame
     */
    public void countDropped(String cause, LongSupplier totalNanos) {
        recorder.countDropped(requireNonNull(cause, "cause"), totalNanos);
    }

    /** Writes what has been kept so far as Chrome trace JSON, which Perfetto opens. It leaves the stream open. */
    public void writeTrace(OutputStream out) throws IOException {
        ChromeTrace.write(recorder.profile(), out);
    }
}
