package dev.detent.tick.scheduler.call;

import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpan.Kind;
import dev.detent.tick.scheduler.probe.Names;
import dev.detent.tick.scheduler.probe.Probe;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Makes a context's calls while a profiler looks on: through the same loops and in the same order, but in pieces that
 * it times. A piece is as long as it can be while it has one owner, or is one call if the profiler asks for that.
 *
 * <p>Batches that take turns do so a fraction of a microsecond at a time, which is too fine to report. Their turns are
 * added up, and the sums are laid end to end over the time that they took together.
 */
final class CallTimer {
    private final CallContext context;
    private final Probe probe;
    private final Map<Calls, Map<String, Tally>> turns = new LinkedHashMap<>();
    private boolean takingTurns;
    private long turnsStart;
    private long lastTurnEnd;

    CallTimer(CallContext context, Probe probe) {
        this.context = context;
        this.probe = probe;
    }

    void run(Calls run, int from, int to) {
        int next = from;
        while (next < to) {
            int first = next++;
            TickFunction function = run.functionAt(first);
            if (function != null) {
                TickHandle handle = run.handleAt(first);
                next = probe.timesEachFunction() ? next : run.endOfOwner(first, to);
                time(run, first, next, function, handle);
            }
        }
    }

    void startTurns() {
        takingTurns = !probe.timesEachFunction();
        turnsStart = probe.now();
        lastTurnEnd = turnsStart;
    }

    void endTurns() {
        long start = turnsStart;
        for (Map<String, Tally> byOwner : turns.values()) {
            for (Tally tally : byOwner.values()) {
                report(Kind.INTERLEAVED, tally.run, tally.function, tally.handle, start, tally.nanos, tally.calls);
                start += tally.nanos;
            }
        }
        turns.clear();
        takingTurns = false;
    }

    private void time(Calls run, int from, int to, TickFunction function, TickHandle handle) {
        long start = takingTurns ? lastTurnEnd : probe.now();
        int calls = context.callAndCount(run, from, to);
        long end = probe.now();
        if (!takingTurns) {
            report(Kind.BATCH, run, function, handle, start, end - start, calls);
            return;
        }
        lastTurnEnd = end;
        Map<String, Tally> byOwner = turns.computeIfAbsent(run, key -> new LinkedHashMap<>());
        Tally tally = byOwner.get(handle.owner());
        if (tally == null) {
            tally = new Tally(run, function, handle);
            byOwner.put(handle.owner(), tally);
        }
        tally.nanos += end - start;
        tally.calls += calls;
    }

    private void report(
            Kind kind, Calls run, TickFunction function, TickHandle first, long start, long nanos, int calls) {
        String name = calls == 1 ? first.name() : Names.of(function);
        probe.report(kind, name, first.owner(), Names.inFull(function), run.group, start, start + nanos, calls);
    }

    /** The turns of one batch and owner, with the first function that was called. */
    private static final class Tally {
        private final Calls run;
        private final TickFunction function;
        private final TickHandle handle;
        private long nanos;
        private int calls;

        Tally(Calls run, TickFunction function, TickHandle handle) {
            this.run = run;
            this.function = function;
            this.handle = handle;
        }
    }
}
