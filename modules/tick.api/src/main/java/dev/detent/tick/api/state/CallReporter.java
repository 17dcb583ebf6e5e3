package dev.detent.tick.api.state;

import org.jspecify.annotations.Nullable;

/** Lets a part of the SDK say which listener it runs, so that a comparison of runs can name it. For the game thread. */
public interface CallReporter {
    /** Notes that the code which is named by {@code toString} is about to run, or else the SDK's own. */
    void noteCall(@Nullable Object code);
}
