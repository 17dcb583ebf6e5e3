package dev.detent.tick.scheduler.call;

import dev.detent.tick.TickHandle;
import dev.detent.tick.api.host.TickSource;

/** What the calling code needs to know of a registered function. */
public interface CalledFunction extends TickHandle {
    /** The component that it belongs to, or else only its name and owner. Any thread may ask. */
    TickSource source();
}
