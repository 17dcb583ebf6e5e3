package dev.detent.tick;

import java.util.List;

/** Where a function runs, and why. Only the SDK implements it. It is a snapshot, safe on any thread. */
public interface TickPlacement {
    /** The group that its spec asked for. */
    TickGroup requestedGroup();

    /** The group that it starts in; later than the requested one if it was demoted. */
    TickGroup startGroup();

    /** The group whose barrier waits for it. */
    TickGroup endGroup();

    /** Whether it is high-priority, by its own spec or as a prerequisite of such a function. */
    boolean isHighPriority();

    /** Its direct prerequisites, without those that come from sets. */
    List<TickHandle> prerequisites();

    /** The chain of prerequisites that demoted it, nearest first; empty if it was not demoted. */
    List<TickHandle> demotedBy();
}
