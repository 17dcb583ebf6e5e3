package dev.detent.plugin.host;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The hooks of one moment in the frame. All of them run, though some throw. */
final class FrameHooks {
    private final String name;
    private final HostEngine engine;

    /** Replaced on every change, so that a hook may add another, which starts in the next frame. */
    private Hook[] hooks = {};

    FrameHooks(String name, HostEngine engine) {
        this.name = name;
        this.engine = engine;
    }

    void add(String owner, Runnable action) {
        Hook hook = new Hook(owner + ": " + name, owner, requireNonNull(action, "hook"));
        hooks = Stream.concat(Arrays.stream(hooks), Stream.of(hook)).toArray(Hook[]::new);
    }

    void release(String owner) {
        remove(hook -> hook.owner().equals(owner));
    }

    void run() {
        for (Hook hook : hooks) {
            try {
                engine.runHook(hook.label(), hook.owner(), hook.action());
            } catch (Exception | Error e) {
                if (engine.hookFailed(name, hook.owner(), e)) {
                    remove(hook::equals);
                }
            }
        }
    }

    private void remove(Predicate<Hook> doomed) {
        hooks = Arrays.stream(hooks).filter(doomed.negate()).toArray(Hook[]::new);
    }

    private record Hook(String label, String owner, Runnable action) {}
}
