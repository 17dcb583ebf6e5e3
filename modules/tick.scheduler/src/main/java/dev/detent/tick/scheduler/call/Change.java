package dev.detent.tick.scheduler.call;

import dev.detent.tick.TickHandle;
import org.jspecify.annotations.Nullable;

/**
 * Something that a call left for its barrier: an action to run, or else what it threw.
 *
 * @param serial with the position, where the call stands in the order that timing does not affect
 */
public record Change(
        int barrier,
        long serial,
        int position,
        TickHandle author,
        @Nullable Runnable action,
        @Nullable Throwable failure) {}
