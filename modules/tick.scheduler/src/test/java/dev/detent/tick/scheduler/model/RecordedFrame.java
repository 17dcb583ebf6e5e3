package dev.detent.tick.scheduler.model;

import dev.detent.tick.TickGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What the real scheduler did in one frame. */
final class RecordedFrame {
    /** {@code started} and {@code finished} come from one counter that all threads share. */
    record Call(long delta, long missed, TickGroup group, long started, long finished) {}

    final Map<String, Call> calls = new ConcurrentHashMap<>();

    /** The game-thread calls, in order. */
    final List<String> order = new ArrayList<>();

    /** The any-thread calls, in the order that their changes were applied. */
    final List<String> applied = new ArrayList<>();

    /** Who threw, or had a change refused. */
    final List<String> failures = new ArrayList<>();
}
