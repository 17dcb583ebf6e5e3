package dev.detent.engine;

import static java.util.Objects.requireNonNull;

import java.lang.ref.SoftReference;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Moves a replay to any of its frames; see {@link Engine#timeline}. It keeps at most 32 snapshots, which lie closest
 * together near the present frame, and fewer if the heap is short. To go to a frame, it restores an earlier snapshot
 * and runs the frames in between, with no presentations. Frames are counted as by {@link Engine#playedFrames}. For the
 * game thread.
 */
public final class ReplayTimeline {
    private static final int MAX_SNAPSHOTS = 32;

    /** The frames between two snapshots near the present. A step back runs at most this many. */
    private static final int SPACING = 16;

    private final Engine engine;
    private final long lastFrame;

    /** All but the first only save time, so they give way when the heap is full. */
    private final NavigableMap<Long, SoftReference<GameSnapshot>> snapshots = new TreeMap<>();

    private @Nullable GameSnapshot first;
    private int limit = MAX_SNAPSHOTS;
    private @Nullable String refusal;

    ReplayTimeline(Engine engine, long lastFrame) {
        this.engine = engine;
        this.lastFrame = lastFrame;
        frameEnded();
    }

    /** The earliest frame that it can go to, which is the one after which it was made or plugins were reloaded. */
    public long firstFrame() {
        return snapshots.isEmpty() ? engine.playedFrames() : Math.min(snapshots.firstKey(), engine.playedFrames());
    }

    /** The recording's last frame. */
    public long lastFrame() {
        return lastFrame;
    }

    /** Why it can only go forward, if no snapshot can be taken. For a physics backend, that names those which can. */
    public Optional<String> whyOnlyForward() {
        return Optional.ofNullable(refusal);
    }

    /**
     * Goes to the state after a frame, between frames. It stops early if the game quits, and throws as {@link
     * Engine#runFrame} does.
     *
     * @throws IllegalArgumentException if the frame is not from {@link #firstFrame} to {@link #lastFrame}
     * @throws IllegalStateException if it lies in the past, and the replay {@linkplain #whyOnlyForward cannot go back}
     */
    public void seek(long frame) {
        seekToward(frame, Long.MAX_VALUE);
    }

    /**
     * Like {@link #seek}, but it runs at most some frames, so that a window can go on drawing. Call it again until the
     * frame is reached.
     */
    public void seekToward(long frame, long maxFrames) {
        long now = engine.playedFrames();
        if (frame < now && refusal != null) {
            throw new IllegalStateException("The replay cannot go back. " + refusal);
        }
        if (frame < firstFrame() || frame > lastFrame) {
            throw new IllegalArgumentException("The replay can go to the frames from " + firstFrame() + " to "
                    + lastFrame + ", not " + frame + ".");
        }
        // A frame must run if one can, since the debug lines that it draws are in no snapshot.
        restoreBefore(frame);
        for (long run = 0; run < maxFrames && engine.playedFrames() < frame && !engine.hasEnded(); run++) {
            engine.runFrameWithoutPresentation();
        }
    }

    /** Takes a snapshot, unless there is a recent one. */
    void frameEnded() {
        long now = engine.playedFrames();
        Long latest = snapshots.floorKey(now);
        if (refusal != null || (latest != null && now - latest < SPACING)) {
            return;
        }
        GameSnapshot reused = null;
        removeCollected();
        while (snapshots.size() >= limit) {
            reused = requireNonNull(snapshots.remove(leastNeeded(now))).get();
        }
        try {
            GameSnapshot taken = reused == null ? engine.snapshot() : engine.snapshot(reused);
            snapshots.put(now, new SoftReference<>(taken));
            if (snapshots.firstKey() == now) {
                first = taken;
            }
        } catch (IllegalStateException e) {
            clear();
            refusal = e.getMessage();
        }
    }

    /** Forgets all snapshots, and any reason why none could be taken. */
    void clear() {
        snapshots.clear();
        first = null;
        refusal = null;
    }

    /** Restores the latest snapshot before a frame, unless the present is a better start. */
    private void restoreBefore(long frame) {
        long now = engine.playedFrames();
        for (var earlier : snapshots.headMap(frame, false).descendingMap().entrySet()) {
            GameSnapshot snapshot = earlier.getValue().get();
            if (frame >= now && earlier.getKey() <= now) {
                return;
            }
            if (snapshot != null) {
                engine.restore(snapshot);
                return;
            }
        }
        if (frame < now) {
            engine.restore(requireNonNull(first));
        }
    }

    /** Keeps half as many after the heap has been full. Reading a reference also keeps it from counting as idle. */
    private void removeCollected() {
        int before = snapshots.size();
        if (snapshots.values().removeIf(reference -> reference.get() == null)) {
            limit = Math.max(2, before / 2);
        }
    }

    /** The snapshot that leaves the smallest gap for its distance from the present. The first always stays. */
    private long leastNeeded(long now) {
        long chosen = snapshots.lastKey();
        double least = Double.MAX_VALUE;
        for (long frame : snapshots.tailMap(snapshots.firstKey(), false).keySet()) {
            Long next = snapshots.higherKey(frame);
            long gap = (next != null ? next : Math.max(now, frame))
                    - snapshots.headMap(frame).lastKey();
            double need = (double) gap / (Math.abs(now - frame) + SPACING);
            if (need < least) {
                least = need;
                chosen = frame;
            }
        }
        return chosen;
    }
}
