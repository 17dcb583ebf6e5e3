package dev.detent.tick.scheduler;

import dev.detent.tick.TickHandle;
import dev.detent.tick.scheduler.call.ThreadGate;
import dev.detent.tick.scheduler.workers.Dispatcher;
import java.util.ArrayList;
import java.util.List;

/**
 * A tick function, timer or hook that a thread was running when somebody looked. Immutable, and safe on any thread.
 *
 * @param name its name; for a deferred action, that of the function that deferred it
 * @param owner its owner; empty if it has none, and for a timer
 * @param thread the game thread or a worker, whose {@link Thread#getStackTrace} says where the call is now
 */
public record RunningCall(String name, String owner, Thread thread) {
    /** Reads what the loops keep for their own use, so the calls pay nothing for it. */
    static List<RunningCall> all(ThreadGate gate, Dispatcher dispatcher) {
        List<RunningCall> calls = new ArrayList<>();
        Object author = gate.peekAuthor();
        if (author != null) {
            String owner = author instanceof TickHandle function ? function.owner() : "";
            calls.add(new RunningCall(author.toString(), owner, gate.gameThread()));
        }
        dispatcher.forEachWorker((thread, context) -> {
            TickHandle function = context.peekFunction();
            if (function != null) {
                calls.add(new RunningCall(function.name(), function.owner(), thread));
            }
        });
        return List.copyOf(calls);
    }
}
