package dev.detent.tick.scheduler.probe;

import dev.detent.tick.TickProfiler;
import dev.detent.tick.TickSpan;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Passes the spans of all of a scheduler's threads to the profiler, and catches what the profiler throws. */
final class SharedProfilerSink {
    final boolean timesEachFunction;
    /** The game thread sets it before it releases any work. */
    long frame;

    private final TickProfiler profiler;
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    SharedProfilerSink(TickProfiler profiler) {
        this.profiler = profiler;
        timesEachFunction = profiler.timesEachFunction();
    }

    void send(TickSpan span) {
        try {
            profiler.spanEnded(span);
        } catch (Throwable thrown) {
            failure.compareAndSet(null, thrown);
        }
    }

    @Nullable
    Throwable takeFailure() {
        return failure.getAndSet(null);
    }
}
