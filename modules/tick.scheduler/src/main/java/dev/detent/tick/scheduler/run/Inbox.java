package dev.detent.tick.scheduler.run;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.scheduler.call.Failures;
import dev.detent.tick.scheduler.probe.Names;
import dev.detent.tick.scheduler.probe.Probe;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;

/** Work that other threads hand in for the next frame's start (C6). */
public final class Inbox implements Executor {
    private final Object lock = new Object();
    private List<Runnable> waiting = new ArrayList<>();
    private volatile boolean hasWork;
    private boolean closed;

    @Override
    public void execute(Runnable work) {
        requireNonNull(work, "work");
        synchronized (lock) {
            if (closed) {
                throw new RejectedExecutionException("The scheduler is closed.");
            }
            waiting.add(work);
            hasWork = true;
        }
    }

    /** Drops the waiting work, and takes no more. */
    public void close() {
        synchronized (lock) {
            closed = true;
            waiting.clear();
        }
    }

    /** Runs what is waiting. Work handed in meanwhile waits for the next frame. */
    void runAll(Failures failures, Probe probe) {
        if (!hasWork) {
            return;
        }
        long start = probe.now();
        List<Runnable> taken;
        synchronized (lock) {
            taken = waiting;
            waiting = new ArrayList<>();
            hasWork = false;
        }
        for (Runnable work : taken) {
            try {
                work.run();
            } catch (Throwable failure) {
                failures.add(Names.of(work), "executor", failure);
            }
        }
        probe.step("executor", "", start, taken.size());
    }
}
