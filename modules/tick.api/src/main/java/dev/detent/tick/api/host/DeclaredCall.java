package dev.detent.tick.api.host;

import dev.detent.tick.TickAccess;

/** A running call of a function that has declared its access. It is valid during that call, on the calling thread. */
public interface DeclaredCall {
    /** What the function declared. */
    TickAccess access();

    /** The component that the function belongs to, if its {@link TickSource#ownActor} is not null. */
    TickSource source();

    /**
     * The error for an access that the function did not declare.
     *
     * @param call the method that it called, such as {@code Actor.position}
     * @param declaration what it lacks, such as {@code readsPoses()}
     */
    IllegalStateException undeclared(String call, String declaration);
}
