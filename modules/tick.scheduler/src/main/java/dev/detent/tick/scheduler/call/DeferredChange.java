package dev.detent.tick.scheduler.call;

import dev.detent.tick.TickHandle;
import org.jspecify.annotations.Nullable;

/**
 * What a tick call left for its barrier: an action to run, or else the exception that it threw.
 *
 * @param serial together with the position, sorts the changes into an order that timing does not affect
 */
public record DeferredChange(
        int barrier,
        long serial,
        int position,
        TickHandle function,
        @Nullable Runnable action,
        @Nullable Throwable failure) {}
