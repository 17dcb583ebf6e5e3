package dev.detent.insight.profile;

import java.util.List;

/**
 * A frame whose spans were kept.
 *
 * @param spans by thread, and then in the order in which they ended; so a group comes after what it holds
 */
public record Frame(long number, long startNanos, long endNanos, long droppedNanos, List<Span> spans) {
    /** Its duration. */
    public long nanos() {
        return endNanos - startNanos;
    }

    /** The chain of work that set its duration: legs in order, which cover it with no gap. Each call works it out. */
    public List<Leg> criticalPath() {
        return new CriticalPath(this).walk();
    }
}
