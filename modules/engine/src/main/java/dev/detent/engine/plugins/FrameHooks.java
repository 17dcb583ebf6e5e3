package dev.detent.engine.plugins;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickSpan;
import dev.detent.tick.api.host.CallerCheck;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.scheduler.RunningCall;
import dev.detent.tick.scheduler.host.CurrentFrame;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The hooks that plugins have added for a frame's start, or those for its end. For the game thread. */
@Rewound
public final class FrameHooks implements Runnable {
    private final String name;
    private final CurrentFrame frame;
    private final CallerCheck callers;
    private final transient Thread gameThread = Thread.currentThread();

    /** Replaced on every change, so that a hook may add another, which starts in the next frame. */
    Hook[] hooks = {};

    private transient @Nullable Hook running;

    /** The name is what errors and profiles call these hooks. */
    public FrameHooks(String name, CurrentFrame frame, CallerCheck callers) {
        this.callers = callers;
        this.name = name;
        this.frame = frame;
    }

    void add(String pluginId, Runnable action, @Nullable StartupRegistration startup) {
        callers.requireSimulation("Adding a frame hook");
        Hook hook = newHook(pluginId, requireNonNull(action, "hook"), startup);
        hooks = Stream.concat(Arrays.stream(hooks), Stream.of(hook)).toArray(Hook[]::new);
    }

    Hook newHook(String pluginId, Runnable action, @Nullable StartupRegistration startup) {
        return new Hook(pluginId + ": " + name, pluginId, action, startup);
    }

    /** What a hook from the start runs now; null if it has been removed. */
    @Nullable
    Runnable actionOf(StartupRegistration startup) {
        return Arrays.stream(hooks)
                .filter(hook -> hook.startup() == startup)
                .findFirst()
                .map(Hook::action)
                .orElse(null);
    }

    void removeAllOf(String pluginId) {
        removeIf(hook -> hook.pluginId().equals(pluginId));
    }

    /** Runs every hook, in the order in which they were added, even if some throw. */
    @Override
    public void run() {
        for (Hook hook : hooks) {
            try {
                call(hook);
            } catch (Exception | Error e) {
                if (frame.addFailure(name, hook.pluginId(), e)) {
                    frame.notifyListener();
                    removeIf(hook::equals);
                }
            }
        }
    }

    /** Lists what the hooks have captured. */
    public void visitState(StateVisitor visitor) {
        for (Hook hook : hooks) {
            visitor.enter(hook.label());
            visitor.fields(hook.action());
            visitor.leave();
        }
    }

    /** The hook that is running, if any. Any thread may ask. */
    public @Nullable RunningCall runningCall() {
        Hook hook = running;
        return hook == null ? null : new RunningCall(hook.label(), hook.pluginId(), gameThread);
    }

    private void call(Hook hook) {
        running = hook;
        callers.noteCall(hook.label());
        long start = frame.probe().now();
        try {
            ContextLoader.run(hook.action());
        } finally {
            running = null;
            callers.noteCall(null);
            frame.probe().called(TickSpan.Kind.STEP, hook.label(), hook.pluginId(), hook.action(), start);
        }
    }

    private void removeIf(Predicate<Hook> unwanted) {
        hooks = Arrays.stream(hooks).filter(unwanted.negate()).toArray(Hook[]::new);
    }

    /** {@code startup} is null for one that was added after the scene had started. */
    record Hook(
            String label,
            String pluginId,
            Runnable action,
            @Nullable StartupRegistration startup) {}
}
