package dev.detent.tick.scheduler.plan;

import dev.detent.tick.scheduler.call.ThreadGate;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Holds back the calls that cannot be made yet: those of any-thread functions, until their barrier, and those on a
 * handle that such a function made, until its registration has been applied there (C5).
 */
final class Reservations {
    private final ThreadGate gate;
    private final Map<Entry, List<Runnable>> waiting = new IdentityHashMap<>();

    Reservations(ThreadGate gate) {
        this.gate = gate;
    }

    boolean mustWait(Entry entry) {
        return !gate.isGameThread() || entry.state == Entry.State.RESERVED;
    }

    /** Makes a call again once what it waits for has happened. */
    void retry(Entry entry, Runnable call) {
        if (gate.isGameThread()) {
            waiting.computeIfAbsent(entry, key -> new ArrayList<>()).add(call);
        } else {
            gate.change(call);
        }
    }

    /** Makes the calls that waited for an entry, each of them even if another is refused. */
    void resume(Entry entry) {
        List<Runnable> calls = waiting.isEmpty() ? null : waiting.remove(entry);
        if (calls == null) {
            return;
        }
        IllegalArgumentException refusal = null;
        for (Runnable call : calls) {
            try {
                call.run();
            } catch (IllegalArgumentException e) {
                if (refusal == null) {
                    refusal = e;
                } else {
                    refusal.addSuppressed(e);
                }
            }
        }
        if (refusal != null) {
            throw refusal;
        }
    }
}
