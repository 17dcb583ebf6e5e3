package dev.detent.tick.scheduler.run;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.scheduler.host.CurrentFrame;
import dev.detent.tick.scheduler.probe.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/** Work that other threads hand in for the next frame's start (C6). */
public final class Inbox implements Executor {
    private final Object lock = new Object();
    private List<Work> waiting = new ArrayList<>();
    private volatile boolean hasWork;
    private boolean closed;

    /** An action, with the context class loader that it needs if it is an outside plugin's. */
    private record Work(Runnable action, @Nullable ClassLoader loader) {}

    /**
     * An executor that remembers which plugin asked for it. The work's class does not always say whose it is: a future
     * wraps it in one of the JDK's, and hands it in from any thread.
     */
    public Executor forCaller() {
        ClassLoader caller = callingPlugin();
        return caller == null ? this : work -> add(work, caller);
    }

    @Override
    public void execute(Runnable work) {
        add(work, callingPlugin());
    }

    private void add(Runnable action, @Nullable ClassLoader caller) {
        ClassLoader own = ContextLoader.of(requireNonNull(action, "work").getClass());
        Work work = new Work(action, own != null ? own : caller);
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
    void runAll(CurrentFrame frame) {
        if (!hasWork) {
            return;
        }
        long start = frame.probe().now();
        List<Work> taken;
        synchronized (lock) {
            taken = waiting;
            waiting = new ArrayList<>();
            hasWork = false;
        }
        for (Work work : taken) {
            ClassLoader previous = ContextLoader.switchTo(work.loader());
            try {
                work.action().run();
            } catch (Throwable failure) {
                frame.addFailure(Names.of(work.action()), "executor", failure);
            } finally {
                ContextLoader.leave(previous);
            }
        }
        frame.probe().step("executor", "", start, taken.size());
    }

    private static @Nullable ClassLoader callingPlugin() {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        return loader instanceof ContextLoader.OfPlugin ? loader : null;
    }
}
