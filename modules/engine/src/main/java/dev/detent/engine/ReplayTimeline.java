package dev.detent.engine;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Moves a replay to any of its frames; see {@link Engine#timeline}. It keeps at most 32 snapshots, which lie closest
 * together near the present frame. To go to a frame, it restores an earlier snapshot and runs the frames in between,
 * with no presentations. Frames are counted as by {@link Engine#playedFrames}. For the game thread.
 */
public final class ReplayTimeline {
    private static final int MAX_SNAPSHOTS = 32;

    /** The frames between two snapshots near the present. A step back runs at most this many. */
    private static final int SPACING = 16;

    private final Engine engine;
    private final long lastFrame;
    private final NavigableMap<Long, GameSnapshot> snapshots = new TreeMap<>();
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
        // A frame must run if one can, since the HUD and the debug lines that it draws are in no snapshot.
        Map.Entry<Long, GameSnapshot> start = snapshots.lowerEntry(frame);
        if (frame < now || (start != null && start.getKey() > now)) {
            engine.restore((start != null ? start : snapshots.firstEntry()).getValue());
        }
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
        GameSnapshot reused = snapshots.size() < MAX_SNAPSHOTS ? null : snapshots.remove(leastNeeded(now));
        try {
            snapshots.put(now, reused == null ? engine.snapshot() : engine.snapshot(reused));
        } catch (IllegalStateException e) {
            refusal = e.getMessage();
            snapshots.clear();
        }
    }

    void pluginsReloaded() {
        snapshots.clear();
        refusal = null;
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
