package dev.detent.tick.scheduler.call;

import dev.detent.tick.TickFunction;
import org.jspecify.annotations.Nullable;

/** The hot loops. Each returns how many of its positions were cancelled. */
abstract class TickLoop {
    abstract int callAll(@Nullable TickFunction[] functions, ThreadTickContext context, int from, int to);

    abstract int callListed(TickCallList calls, ThreadTickContext context, int from, int to);
}
