package dev.detent.tick.scheduler;

import dev.detent.tick.TickHandle;
import dev.detent.tick.scheduler.call.GameThreadGuard;
import dev.detent.tick.scheduler.workers.JobDispatcher;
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
    /** Reads state that the tick loops keep anyway, so this feature adds no cost to a call. */
    static List<RunningCall> all(GameThreadGuard guard, JobDispatcher dispatcher) {
        List<RunningCall> calls = new ArrayList<>();
        Object caller = guard.peekCaller();
        if (caller != null) {
            String owner = caller instanceof TickHandle function ? function.owner() : "";
            calls.add(new RunningCall(caller.toString(), owner, guard.gameThread()));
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
