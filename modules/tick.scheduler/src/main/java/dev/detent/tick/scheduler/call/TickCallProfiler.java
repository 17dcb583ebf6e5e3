package dev.detent.tick.scheduler.call;

import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpan.Kind;
import dev.detent.tick.scheduler.probe.ClassDisplayNames;
import dev.detent.tick.scheduler.probe.ProfilerProbe;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Times tick calls for a profiler. They go through the usual loops in the usual order, but in timed pieces. A piece is
 * a run of calls with one owner, or a single call if the profiler asks for that.
 *
 * <p>Interleaved batches alternate every fraction of a microsecond, which is too fine to report. So the slices of each
 * batch are added up, and the totals are reported end to end over the time that they took together.
 */
final class TickCallProfiler {
    private final ThreadTickContext context;
    private final ProfilerProbe probe;
    private final Map<TickCallList, Map<String, InterleavedTotal>> totals = new LinkedHashMap<>();
    private boolean interleaving;
    private long interleavingStart;
    private long lastSliceEnd;

    TickCallProfiler(ThreadTickContext context, ProfilerProbe probe) {
        this.context = context;
        this.probe = probe;
    }

    void run(TickCallList callList, int from, int to) {
        int next = from;
        while (next < to) {
            int first = next++;
            TickFunction function = callList.functionAt(first);
            if (function != null) {
                TickHandle handle = callList.handleAt(first);
                next = probe.timesEachFunction() ? next : callList.endOfOwner(first, to);
                time(callList, first, next, function, handle);
            }
        }
    }

    void startInterleaving() {
        interleaving = !probe.timesEachFunction();
        interleavingStart = probe.now();
        lastSliceEnd = interleavingStart;
    }

    void endInterleaving() {
        long start = interleavingStart;
        for (Map<String, InterleavedTotal> byOwner : totals.values()) {
            for (InterleavedTotal total : byOwner.values()) {
                report(Kind.INTERLEAVED, total.callList, total.function, total.handle, start, total.nanos, total.calls);
                start += total.nanos;
            }
        }
        totals.clear();
        interleaving = false;
    }

    private void time(TickCallList callList, int from, int to, TickFunction function, TickHandle handle) {
        long start = interleaving ? lastSliceEnd : probe.now();
        int calls = context.callAndCount(callList, from, to);
        long end = probe.now();
        if (!interleaving) {
            report(Kind.BATCH, callList, function, handle, start, end - start, calls);
            return;
        }
        lastSliceEnd = end;
        Map<String, InterleavedTotal> byOwner = totals.computeIfAbsent(callList, key -> new LinkedHashMap<>());
        InterleavedTotal total = byOwner.get(handle.owner());
        if (total == null) {
            total = new InterleavedTotal(callList, function, handle);
            byOwner.put(handle.owner(), total);
        }
        total.nanos += end - start;
        total.calls += calls;
    }

    private void report(
            Kind kind,
            TickCallList callList,
            TickFunction function,
            TickHandle first,
            long start,
            long nanos,
            int calls) {
        String name = calls == 1 ? first.name() : ClassDisplayNames.shortName(function);
        probe.report(
                kind,
                name,
                first.owner(),
                ClassDisplayNames.fullName(function),
                callList.group,
                start,
                start + nanos,
                calls);
    }

    /** The total of the slices of one batch and owner, with the first function that was called. */
    private static final class InterleavedTotal {
        private final TickCallList callList;
        private final TickFunction function;
        private final TickHandle handle;
        private long nanos;
        private int calls;

        InterleavedTotal(TickCallList callList, TickFunction function, TickHandle handle) {
            this.callList = callList;
            this.function = function;
            this.handle = handle;
        }
    }
}
