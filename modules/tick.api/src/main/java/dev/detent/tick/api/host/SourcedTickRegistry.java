package dev.detent.tick.api.host;

import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.TickSpec;

/** A registry that also takes the functions of components. */
public interface SourcedTickRegistry extends TickRegistry {
    /** Registers a function with the name, owner and level of its source. For the game thread. */
    TickHandle register(TickSpec spec, TickFunction function, TickSource source);

    /** Tells what the calling thread may do. */
    CallerCheck callers();
}
