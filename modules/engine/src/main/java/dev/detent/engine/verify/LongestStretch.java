package dev.detent.engine.verify;

import dev.detent.engine.Engine;

/**
 * Finds the longest stretch of a run in which gameplay asks for no load and no rewind. Only there can a new process
 * follow the run, since it lacks the checkpoints and the saves from before its start.
 */
final class LongestStretch {
    private long jumps = -1;
    private long start;
    private long first;
    private long last = -1;

    /** Call it once the engine is built, and after each frame. */
    void add(Engine engine) {
        long frame = engine.playedFrames();
        if (engine.stateForComparing().jumps() != jumps) {
            jumps = engine.stateForComparing().jumps();
            start = frame;
        }
        if (frame - start > last - first) {
            first = start;
            last = frame;
        }
    }

    long middle() {
        return first + (last - first) / 2;
    }

    long last() {
        return last;
    }
}
