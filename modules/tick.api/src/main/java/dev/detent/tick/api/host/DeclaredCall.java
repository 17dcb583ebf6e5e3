package dev.detent.tick.api.host;

import dev.detent.tick.TickAccess;
import org.jspecify.annotations.Nullable;

/** A running call of a function that has declared its access. It is valid during that call, on the calling thread. */
public interface DeclaredCall {
    /** What the function declared. */
    TickAccess access();

    /** The component that the function belongs to; null if it was registered by other code. */
    @Nullable
    TickSource source();

    /**
     * The error for an access that the function did not declare.
     *
     * @param call the method that it called, such as {@code Actor.position}
     * @param declaration what it lacks, such as {@code readsPoses()}
     */
    IllegalStateException undeclared(String call, String declaration);
}
