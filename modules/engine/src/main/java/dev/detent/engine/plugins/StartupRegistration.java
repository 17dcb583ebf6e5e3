package dev.detent.engine.plugins;

import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerHandle;
import org.jspecify.annotations.Nullable;

/**
 * Something that a plugin has registered before the scene started, as it does again in every run. A load matches the
 * saved ones with these, so that a lambda which cannot be saved is found, and what a newer build has added goes on.
 *
 * @param name tells it from the plugin's others of its kind, together with their order
 * @param callback the function, hook or service
 * @param handle that of a function or a timer, the {@link FrameHooks} of a hook, or the class of a service
 * @param spec that of a tick function
 */
record StartupRegistration(
        Kind kind,
        String name,
        Object callback,
        Object handle,
        @Nullable TickSpec spec) {
    /** Their names are part of the format of saves. */
    enum Kind {
        FUNCTION,
        PRESENTATION,
        TIMER,
        START_HOOK,
        END_HOOK,
        SERVICE
    }

    /** Whether it is a function or a timer, whose handle a save holds. */
    boolean isScheduled() {
        return handle instanceof TickHandle || handle instanceof TimerHandle;
    }
}
