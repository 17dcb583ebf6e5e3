package dev.detent.tick.scheduler.plan;

import dev.detent.tick.scheduler.call.GameThreadGuard;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Postpones the calls on a tick handle that cannot be applied yet (rule C5). A call from an any-thread function waits
 * for that function's barrier. A call on a handle that such a function registered waits until the registration has been
 * applied.
 */
final class DeferredHandleCalls {
    private final GameThreadGuard guard;
    private final Map<TickEntry, List<Runnable>> waiting = new IdentityHashMap<>();

    DeferredHandleCalls(GameThreadGuard guard) {
        this.guard = guard;
    }

    boolean mustWait(TickEntry entry) {
        guard.requireSimulation("Changing a tick function");
        return !guard.isGameThread() || entry.state() == TickEntry.EntryState.RESERVED;
    }

    /** Repeats a call later, once it no longer has to wait. */
    void retryLater(TickEntry entry, Runnable call) {
        if (guard.isGameThread()) {
            waiting.computeIfAbsent(entry, key -> new ArrayList<>()).add(call);
        } else {
            guard.applyOrDefer(call);
        }
    }

    /** Makes all the calls that waited for an entry's registration, even if some of them are refused. */
    void resume(TickEntry entry) {
        List<Runnable> calls = waiting.isEmpty() ? null : waiting.remove(entry);
        if (calls == null) {
            return;
        }
        IllegalArgumentException rejection = null;
        for (Runnable call : calls) {
            try {
                call.run();
            } catch (IllegalArgumentException e) {
                if (rejection == null) {
                    rejection = e;
                } else {
                    rejection.addSuppressed(e);
                }
            }
        }
        if (rejection != null) {
            throw rejection;
        }
    }
}
