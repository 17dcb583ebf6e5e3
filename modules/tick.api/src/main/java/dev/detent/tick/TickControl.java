package dev.detent.tick;

import org.jspecify.annotations.Nullable;

/**
 * The service that pauses the game, scales its time, and reports the clocks and the tick order. Only the SDK implements
 * it. Changes apply from the next frame, and may come from the game thread or an any-thread function. Queries are for
 * the game thread unless they say otherwise.
 */
public interface TickControl extends ExecutorSource {
    /** Pauses or resumes the {@link TickClock#GAME} clock, and the functions and timers that run on it. */
    void setPaused(boolean paused);

    /** The value last given to {@link #setPaused}. */
    boolean isPaused();

    /**
     * Sets the speed of the GAME and UNPAUSED clocks; 0.5 is half speed. At 0, functions tick with a delta of 0.
     *
     * @throws IllegalArgumentException if the factor is negative or not finite
     */
    void setTimeDilation(double factor);

    /** The value last given to {@link #setTimeDilation}. */
    double timeDilation();

    /** Chooses which functions and timers the coming frames run. */
    void setMode(FrameMode mode);

    /** The value last given to {@link #setMode}. */
    FrameMode mode();

    /** The number of the running frame or, between frames, of the last one. Any-thread functions may ask too. */
    long frame();

    /** A clock's time, which is the same all through a frame. Any-thread functions may ask too. */
    long nowNanos(TickClock clock);

    /**
     * Where every function runs and why. During a frame the answer is about that frame, and between frames about the
     * next. The call takes time in proportion to the number of functions and edges, and adds no cost to frames.
     */
    TickPlan plan();

    /** An executor that accepts work from any thread, and runs it on the game thread at the next frame's start. */
    @Override
    GameExecutor executor();

    /** Whether the caller is on the game thread, outside any-thread and parallel functions. Any thread may ask. */
    boolean isGameThread();

    /**
     * Throws unless the caller is on the game thread. A service calls this first in a method that is not thread-safe.
     * Any thread may call this.
     *
     * @param call the method's name for the error, such as {@code Doors.open}
     * @throws IllegalStateException if {@link #isGameThread} is false; the message says what to do instead
     */
    void requireGameThread(String call);

    /**
     * Throws unless the caller may read instances of a class. A service calls this first in a method that several
     * threads can call at once, as long as nothing changes the service. Any thread may call this.
     *
     * @param call the method's name for the error, such as {@code Doors.isOpen}
     * @throws IllegalStateException in a function whose {@link TickAccess} does not name the class, in an any-thread
     *     function, and on other threads
     */
    void requireRead(Class<?> type, String call);

    /**
     * Like {@link #requireGameThread}, but also throws in a function whose {@link TickAccess} does not let it change
     * instances of a class, and in a presentation unless the class is {@link PresentationOnly}. Any thread may call
     * this.
     */
    void requireWrite(Class<?> type, String call);

    /**
     * The context of the any-thread or parallel function that the caller is inside. Any thread may ask. A service uses
     * it to defer a change, or to give the same answer at every worker count.
     *
     * @return null outside such functions
     */
    @Nullable
    TickContext anyThreadContext();
}
