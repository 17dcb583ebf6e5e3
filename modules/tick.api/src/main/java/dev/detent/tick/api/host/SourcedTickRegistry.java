package dev.detent.tick.api.host;

import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickLevel;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.TickSpec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A registry that also takes the functions of components. */
public interface SourcedTickRegistry extends TickRegistry {
    /**
     * Registers a function with the name and owner of its source. For the game thread.
     *
     * @param level replaces the spec's level, unless it is null
     */
    TickHandle register(TickSpec spec, TickFunction function, TickSource source, @Nullable TickLevel level);

    /** Brings back a function that was unregistered, with its old handle and level. For the game thread. */
    void registerAgain(TickHandle handle, TickSpec spec, TickFunction function);

    /** All registered functions, oldest first. This is far cheaper than a {@code TickPlan}. For the game thread. */
    List<TickHandle> functions();

    /** The functions that one waits for directly, and not through a set. For the game thread. */
    List<TickHandle> prerequisitesOf(TickHandle function);

    /** Tells what the calling thread may do. */
    CallerCheck callers();
}
