package dev.detent.tick.api.host;

import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickLevel;
import dev.detent.tick.TickSpec;

/** Tells the scheduler, during a load, what the owners of the saved functions and timers know of them. */
public interface TickOwners {
    /** A component's own function, which takes its spec from this build's scene or code. */
    void ofComponent(TickHandle handle, TickSpec spec, TickFunction function, TickSource source, TickLevel level);

    /** A further function of a component. */
    void ofActor(TickHandle handle, TickSource source, TickLevel level);

    /** A function or a timer whose owner this build no longer has. Its code is not looked for. */
    void drop(Object handle);
}
