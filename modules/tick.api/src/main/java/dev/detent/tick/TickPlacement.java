package dev.detent.tick;

import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** Where and when a function runs, and why. Only the SDK implements it. It is a snapshot, safe on any thread. */
public interface TickPlacement {
    /** Why a registered function is not called. Later releases may add reasons. Safe on any thread. */
    enum Idle {
        /** It was disabled. */
        DISABLED,
        /** Its level is hidden. */
        HIDDEN_LEVEL,
        /** It is marked {@link TickSpec#notOnServers}, and this is a dedicated server. */
        SERVER,
        /** Its clock is paused. */
        PAUSED,
        /** The {@link FrameMode} leaves it out. */
        FRAME_MODE
    }

    /** The function. */
    TickHandle handle();

    /** The class of the object that is called. */
    Class<?> type();

    /**
     * Whether it is a component's own tick function. Only such a function has {@code tick} settings in a scene, and can
     * be named in another's {@code after}.
     */
    boolean isComponent();

    /** Its spec, updated with its present interval, direct prerequisites and enabled state. */
    TickSpec spec();

    /** The collection of its level. */
    TickCollection collection();

    /** The group that it starts in; later than its spec's if it was demoted. */
    TickGroup startGroup();

    /** The group by whose end it must have finished. */
    TickGroup endGroup();

    /** Whether it is high-priority, by its own spec or as a prerequisite of such a function. */
    boolean isHighPriority();

    /** The functions that it waits for, directly or through a set. Each call builds a new list. */
    List<TickHandle> prerequisites();

    /** The functions that wait for it, directly or through a set. Each call builds a new list. */
    List<TickHandle> dependents();

    /**
     * The chain of prerequisites that moved it to a later group, starting with its direct prerequisite; empty if it was
     * not moved.
     */
    List<TickHandle> demotedBy();

    /** Every reason why it will not be called in the coming frames; empty if there is none. */
    Set<Idle> idle();

    /** The time on its clock until its next deadline; empty if it has no interval or rate, or no deadline yet. */
    OptionalLong nanosUntilDue();

    /**
     * How many frames remain until its next tick, where 1 means the next frame. It is empty if the function does not
     * use {@link TickSpec#everyFrames}, or has no deadline yet.
     */
    OptionalLong framesUntilDue();
}
