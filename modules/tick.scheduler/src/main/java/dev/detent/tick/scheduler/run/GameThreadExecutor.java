package dev.detent.tick.scheduler.run;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.GameExecutor;
import dev.detent.tick.api.host.CallerCheck;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.api.state.ExternalState;
import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.SchedulerOwned;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.scheduler.call.GameThreadGuard;
import dev.detent.tick.scheduler.host.CurrentFrame;
import dev.detent.tick.scheduler.probe.ClassDisplayNames;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/** Queues work from any thread, and runs it on the game thread at the next frame's start (rule C6). */
@Rewound
public final class GameThreadExecutor implements GameExecutor, SchedulerOwned, ExternalState {
    private final GameThreadGuard guard;
    private final transient Object lock = new Object();
    private transient List<QueuedTask> waiting = new ArrayList<>();
    private transient volatile boolean hasWork;
    private transient boolean closed;

    /** The simulation's own work as of the last snapshot, in a field so that the snapshot follows it. */
    private List<QueuedTask> captured = List.of();

    /**
     * A queued action.
     *
     * @param loader the context class loader that it needs, if it is an outside plugin's
     * @param fromOutside whether a presentation or a thread that is not the scheduler's handed it in, so that the frame
     *     in which it runs depends on timing
     */
    private record QueuedTask(Runnable action, @Nullable ClassLoader loader, boolean fromOutside) {}

    public GameThreadExecutor(GameThreadGuard guard) {
        this.guard = guard;
    }

    /**
     * An executor that remembers which plugin asked for it. A task's class does not always show its plugin: a future
     * wraps the task in a class of the JDK, and submits it from any thread.
     */
    public GameExecutor forCaller() {
        ClassLoader caller = callingPlugin();
        return caller == null ? this : work -> add(work, caller);
    }

    @Override
    public void execute(Runnable work) {
        add(work, callingPlugin());
    }

    private void add(Runnable action, @Nullable ClassLoader caller) {
        ClassLoader own = ContextLoader.of(requireNonNull(action, "work").getClass());
        QueuedTask work = new QueuedTask(action, own != null ? own : caller, !guard.isSimulationCaller());
        synchronized (lock) {
            if (closed) {
                throw new RejectedExecutionException("The scheduler is closed.");
            }
            waiting.add(work);
            hasWork = true;
        }
    }

    /** Lists the work that the simulation has queued for itself. */
    public void visitState(StateVisitor visitor) {
        List<QueuedTask> own = ownWork();
        for (int i = 0; i < own.size(); i++) {
            visitor.enter("executor");
            visitor.order("position", i);
            visitor.fields(own.get(i).action());
            visitor.leave();
        }
    }

    @Override
    public Object capture(@Nullable Object spare) {
        captured = ownWork();
        return captured;
    }

    /** Work from outside is no part of the state, and still runs. */
    @Override
    public void restore(Object own) {
        synchronized (lock) {
            waiting.removeIf(work -> !work.fromOutside());
            waiting.addAll(0, captured);
            hasWork = !waiting.isEmpty();
        }
    }

    /** The work that the simulation has queued for itself. */
    public List<Runnable> ownActions() {
        return ownWork().stream().map(QueuedTask::action).toList();
    }

    /** Replaces that work by a save's. */
    public void replaceOwnActions(List<Runnable> actions) {
        captured = actions.stream()
                .map(action -> new QueuedTask(action, ContextLoader.of(action.getClass()), false))
                .toList();
        restore(captured);
    }

    /** Drops the waiting work, and takes no more. */
    public void close() {
        synchronized (lock) {
            closed = true;
            waiting.clear();
        }
    }

    /** Runs the queued work. Work that is submitted meanwhile waits for the next frame. */
    void runAll(CurrentFrame frame) {
        if (!hasWork) {
            return;
        }
        long start = frame.probe().now();
        List<QueuedTask> taken;
        synchronized (lock) {
            taken = waiting;
            waiting = new ArrayList<>();
            hasWork = false;
        }
        // It would keep the classes of a plugin that is reloaded later.
        captured = List.of();
        for (QueuedTask work : taken) {
            String name = ClassDisplayNames.shortName(work.action());
            guard.noteCall(name);
            if (work.fromOutside()) {
                frame.noteOutsideWork(name);
            }
            ClassLoader previous = ContextLoader.switchTo(work.loader());
            try {
                work.action().run();
            } catch (Throwable failure) {
                frame.addFailure(name, "executor", failure);
            } finally {
                ContextLoader.leave(previous);
            }
        }
        guard.noteCall(null);
        frame.probe().step("executor", "", start, taken.size());
    }

    private List<QueuedTask> ownWork() {
        if (!hasWork) {
            return List.of();
        }
        synchronized (lock) {
            return waiting.stream().filter(work -> !work.fromOutside()).toList();
        }
    }

    private static @Nullable ClassLoader callingPlugin() {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        return loader instanceof ContextLoader.OfPlugin ? loader : null;
    }

    @Override
    public boolean isStateOf(CallerCheck scheduler) {
        return guard == scheduler;
    }
}
