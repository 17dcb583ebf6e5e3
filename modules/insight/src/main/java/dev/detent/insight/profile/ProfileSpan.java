package dev.detent.insight.profile;

/**
 * A period in which one thread did one piece of work. Spans of a thread overlap only where a group or a wave contains
 * others.
 *
 * @param name a group, a function, a timer or a step; for several functions, their class without its package
 * @param plugin empty for the engine and its host
 * @param className empty if it ran no one class's code
 * @param group where the work started; empty outside groups
 * @param thread 0 for the game thread, and workers from 1
 * @param calls how many functions it called; for MERGED, how many spans it stands for
 * @param readyThread the thread that did the last thing which a worker's batch, or a wait, was waiting for
 * @param readyNanos when that was done
 */
public record ProfileSpan(
        Kind kind,
        String name,
        String plugin,
        String className,
        String group,
        int thread,
        long startNanos,
        long endNanos,
        long calls,
        int readyThread,
        long readyNanos) {
    /** What a span stands for. */
    public enum Kind {
        /** A tick group with its barrier. It contains other spans. */
        GROUP,
        /** A wave of newly registered functions, with its barrier. It contains other spans. */
        WAVE,
        /** Calls to tick functions of one class. */
        BATCH,
        /** A batch whose calls alternated with other batches'. Its duration is exact, but its start is not. */
        INTERLEAVED,
        /** The game thread stood idle for workers. */
        WAIT,
        /** A call to a timer. */
        TIMER,
        /** Other work: a frame hook, rendering, planning, deferred changes. */
        STEP,
        /** Short neighbours that were joined, because the frame had too many spans to keep. */
        MERGED
    }

    public long nanos() {
        return endNanos - startNanos;
    }

    /** How many recorded spans it stands for: more than one only if it is MERGED. */
    public long spanCount() {
        return kind == Kind.MERGED ? calls : 1;
    }

    /** Whether other spans may lie inside it. */
    public boolean isContainer() {
        return kind == Kind.GROUP || kind == Kind.WAVE;
    }

    /** 1 if it lies inside a group or a wave of its thread, and otherwise 0. */
    public int depth() {
        return thread == 0 && !isContainer() && !group.isEmpty() ? 1 : 0;
    }
}
