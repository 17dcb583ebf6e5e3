package dev.detent.engine.saves;

import dev.detent.engine.state.EngineRewinder;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickControl;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.api.state.Stateful;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The snapshots that gameplay can go back to: its checkpoints and its history. They are not part of the state, or a
 * rewind would remove them. But a program's own snapshot keeps them in a {@link Mark}, since a game must go on from
 * there as it did. For the game thread, between frames.
 */
public final class RewindPoints implements Stateful {
    /** Frames differ in length by a nanosecond, which must not put a snapshot off by a frame. */
    private static final long TOLERANCE_NANOS = 1000;

    private final EngineRewinder rewinder;
    private final TickControl clock;
    private final Deque<Point> history = new ArrayDeque<>();

    /** It is replaced on every change, so that a mark can keep it. */
    private Map<String, Point> checkpoints = Map.of();

    private HistorySettings settings = HistorySettings.NONE;
    /** Why the history has stopped; null if it has not. */
    private @Nullable String historyFailure;

    /** Why the last checkpoint could not be made; null if it was. Only messages depend on it. */
    private @Nullable String checkpointFailure;

    /** The memory of the snapshot that left the history last. */
    private EngineRewinder.@Nullable EngineCopy spare;

    /** One snapshot, with its time on the REAL clock. */
    static final class Point {
        private final EngineRewinder.EngineCopy copy;
        private final long nanos;
        private final HistorySettings settings;
        private boolean inMark;

        private Point(EngineRewinder.EngineCopy copy, long nanos, HistorySettings settings) {
            this.copy = copy;
            this.nanos = nanos;
            this.settings = settings;
        }
    }

    /** All the points at one moment. */
    record Mark(
            Map<String, Point> checkpoints,
            List<Point> history,
            HistorySettings settings,
            @Nullable String historyFailure) {}

    public RewindPoints(EngineRewinder rewinder, TickControl clock) {
        this.rewinder = rewinder;
        this.clock = clock;
    }

    @Override
    public void visitState(StateVisitor visitor) {
        if (settings.length() > 0) {
            visitor.enter("history");
            visitor.number("length", settings.length());
            visitor.number("spacing", settings.spacing());
            visitor.leave();
        }
    }

    /** Call it after a load or a reload, to which no earlier snapshot belongs. */
    public void clear() {
        checkpoints = Map.of();
        history.clear();
        historyFailure = null;
        checkpointFailure = null;
        spare = null;
    }

    HistorySettings settings() {
        return settings;
    }

    void setSettings(HistorySettings next) {
        historyFailure = next.equals(settings) ? historyFailure : null;
        settings = next;
    }

    /** @throws IllegalStateException if no snapshot can be taken; an earlier checkpoint of the name then stays */
    void addCheckpoint(String name) {
        Map<String, Point> changed = new HashMap<>(checkpoints);
        checkpointFailure = null;
        try {
            changed.put(name, capture(rewinder.newCopy()));
        } catch (IllegalStateException e) {
            checkpointFailure = e.getMessage();
            throw e;
        }
        checkpoints = changed;
    }

    void removeCheckpoint(String name) {
        Map<String, Point> changed = new HashMap<>(checkpoints);
        changed.remove(name);
        checkpoints = changed;
    }

    /**
     * Takes the history's next snapshot, if that is due.
     *
     * @throws IllegalStateException if it cannot be taken; the history then stops until its settings change
     */
    void extendHistory() {
        if (settings.length() == 0 || historyFailure != null) {
            history.clear();
            spare = null;
            return;
        }
        long now = clock.nowNanos(TickClock.REAL);
        if (!history.isEmpty() && now - history.getLast().nanos < Math.max(1, settings.spacing() - TOLERANCE_NANOS)) {
            return;
        }
        // The frame that asks for a rewind comes later still, so the whole length stays in reach.
        while (history.size() > 1 && now - history.getFirst().nanos > settings.length() + TOLERANCE_NANOS) {
            recycle(history.removeFirst());
        }
        EngineRewinder.EngineCopy copy = spare != null ? spare : rewinder.newCopy();
        spare = null;
        try {
            history.add(capture(copy));
        } catch (RuntimeException | Error e) {
            historyFailure = String.valueOf(e.getMessage());
            throw e;
        }
    }

    String whyNoHistory() {
        if (historyFailure != null) {
            return "its history could not be kept: " + historyFailure;
        }
        return settings.length() == 0
                ? "there is no history; see Saves.keepHistory"
                : "the history has no snapshot yet";
    }

    String whyNoCheckpoint() {
        return "there is no such checkpoint"
                + (checkpointFailure == null ? "" : "; the last one could not be made: " + checkpointFailure);
    }

    /** Finds a checkpoint and, if there is one, empties the history, which need not have led to it. */
    @Nullable
    Point leaveForCheckpoint(String name) {
        Point found = checkpoints.get(name);
        if (found != null) {
            history.clear();
        }
        return found;
    }

    /** Finds the snapshot nearest to some time ago, and drops those after it. It is null if the history is empty. */
    @Nullable
    Point leaveForPast(long nanosAgo) {
        long wanted = clock.nowNanos(TickClock.REAL) - nanosAgo;
        while (history.size() > 1 && history.getLast().nanos > wanted) {
            Point last = history.removeLast();
            if (wanted - history.getLast().nanos > last.nanos - wanted) {
                history.add(last);
                break;
            }
            recycle(last);
        }
        return history.peekLast();
    }

    /** Goes to a point. That is complete even if a game's code throws. */
    void restore(Point point) {
        try {
            rewinder.restore(point.copy, true);
        } finally {
            setSettings(point.settings);
        }
    }

    Mark mark() {
        history.forEach(point -> point.inMark = true);
        return new Mark(checkpoints, history.isEmpty() ? List.of() : List.copyOf(history), settings, historyFailure);
    }

    void reset(Mark mark) {
        checkpoints = mark.checkpoints();
        history.clear();
        history.addAll(mark.history());
        settings = mark.settings();
        historyFailure = mark.historyFailure();
    }

    private Point capture(EngineRewinder.EngineCopy copy) {
        return new Point(rewinder.capture(copy, true), clock.nowNanos(TickClock.REAL), settings);
    }

    private void recycle(Point point) {
        if (!point.inMark) {
            spare = point.copy;
        }
    }
}
