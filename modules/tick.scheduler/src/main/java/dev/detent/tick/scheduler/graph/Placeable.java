package dev.detent.tick.scheduler.graph;

import dev.detent.tick.TickHandle;

/** A function as the graph sees it. Its {@code toString} is its name. */
public interface Placeable extends TickHandle {
    /** Its placement if its prerequisites pass on these inputs; see {@link Placement#of}. */
    long placementAfter(long inputs);

    /** Whether it may run on a worker. */
    boolean isAnyThread();

    /** Whether its own spec asks for high priority. */
    boolean asksForPriority();

    /** The index of its level collection. */
    int collection();

    /** Hears that its vertex has another planned placement, priority or depth. */
    void placeChanged();
}
