package dev.detent.tick.scheduler.graph;

import dev.detent.tick.TickHandle;

/** What the tick graph needs to know of a registered function. Its {@code toString} is its name. */
public interface PlaceableFunction extends TickHandle {
    /** Its placement, given the combined outputs of its prerequisites; see {@link PackedTickPlacement#of}. */
    long placementAfter(long inputs);

    boolean isAnyThread();

    boolean asksForHighPriority();

    /** Whether it is a parallel function that reads poses or moves its actor. */
    boolean sharesPoses();

    /** How many functions were registered before it. */
    long serial();

    /** The index of its level collection. */
    int collection();

    /** Called when the planned placement, priority or depth of its vertex has changed. */
    void placementChanged();
}
