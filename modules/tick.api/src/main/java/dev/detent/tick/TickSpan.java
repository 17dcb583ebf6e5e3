package dev.detent.tick;

import org.jspecify.annotations.Nullable;

/**
 * One timed piece of work on one thread, in a profile. Its times are readings of {@link System#nanoTime}. Only the SDK
 * implements it. It is valid only during the call that it is given to, and on that thread.
 */
public interface TickSpan {
    /** What a span stands for. More kinds may be added. Safe on any thread. */
    enum Kind {
        /** A whole frame. The game thread's other spans lie inside it. */
        FRAME,
        /** A tick group, including the wait for workers at its end. Other spans lie inside it. */
        GROUP,
        /**
         * An extra round of ticks, for functions that were added after their group had run. Other spans lie inside it.
         */
        WAVE,
        /** Calls to tick functions of one class and one owner. */
        BATCH,
        /**
         * A batch that alternated with others in short slices. Its duration is the sum of its slices, and it is placed
         * within the time that those batches took together.
         */
        INTERLEAVED,
        /** Time in which the game thread waited for workers. */
        WAIT,
        /** A call to a timer. */
        TIMER,
        /** Other work, such as planning, deferred changes or a plugin's frame hook. */
        STEP
    }

    /** What it stands for. */
    Kind kind();

    /** The name of the group, timer, step or function. A batch of several functions has the name of their class. */
    String name();

    /** The owner of the code that ran; empty if it has none. */
    String owner();

    /** The full name of the class whose code ran; empty if there is no one class. */
    String className();

    /** The group in which the work started; null outside groups. */
    @Nullable
    TickGroup group();

    /**
     * The number of the frame among those that have run, from 1. Unlike the game's own, no rewind or load changes it.
     */
    long frame();

    /** 0 for the game thread, and from 1 for the workers. */
    int thread();

    /** When it started. */
    long startNanos();

    /** When it ended. */
    long endNanos();

    /** How many calls to functions, timers, hooks or deferred actions it made. */
    long calls();

    /** For a wait or a worker's batch, when the last work that it was waiting for ended; otherwise its start. */
    long readyNanos();

    /** The thread that ran the work which ended at {@link #readyNanos}. */
    int readyThread();

    /** For a frame, the part of its delta that was over the scheduler's limit, and was not simulated; otherwise 0. */
    long droppedNanos();
}
