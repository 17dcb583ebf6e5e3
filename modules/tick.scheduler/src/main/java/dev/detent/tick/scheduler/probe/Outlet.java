package dev.detent.tick.scheduler.probe;

import dev.detent.tick.TickProfiler;
import dev.detent.tick.TickSpan;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** What the probes of one scheduler share. It keeps a profiler that throws from breaking a thread or a frame. */
final class Outlet {
    final boolean timesEachFunction;
    /** The game thread sets it before it releases any work. */
    long frame;

    private final TickProfiler profiler;
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    Outlet(TickProfiler profiler) {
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
