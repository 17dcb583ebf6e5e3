package dev.detent.insight.recording;

import dev.detent.insight.profile.Frame;
import dev.detent.insight.profile.Histogram;
import dev.detent.insight.profile.Profile;
import dev.detent.insight.profile.Span;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickProfiler;
import dev.detent.tick.TickSpan;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Records the frames of one engine or scheduler. Each thread writes to a track of its own, and the game thread empties
 * all tracks when a frame ends; so there is no lock. It keeps only text and numbers, and thus no plugin's classes.
 * Apart from {@link #spanEnded}, it is for the game thread between frames.
 */
public final class Recorder implements TickProfiler {
    private static final int MOST_THREADS = 1025;
    private static final int MOST_OUTSIDE_FRAMES = 256;

    private final boolean eachFunction;
    private final long origin = System.nanoTime();
    private final @Nullable Track[] tracks = new Track[MOST_THREADS];
    private final AtomicInteger lastThread = new AtomicInteger();
    private final Histogram times = new Histogram();
    private final History history = new History();
    private final Drops drops = new Drops();
    private final KeptFrames kept = new KeptFrames();
    private final Deque<Span> outsideFrames = new ArrayDeque<>();
    private long lastFrame;

    /** A recorder whose time starts now. */
    public Recorder(boolean eachFunction) {
        this.eachFunction = eachFunction;
    }

    @Override
    public boolean timesEachFunction() {
        return eachFunction;
    }

    @Override
    public void spanEnded(TickSpan span) {
        if (span.kind() == TickSpan.Kind.FRAME) {
            endFrame(span);
        } else {
            track(span.thread()).add(copyOf(span));
        }
    }

    /** Counts the growth of a total as dropped time, from now on. */
    public void countDropped(String cause, LongSupplier totalNanos) {
        drops.watch(cause, totalNanos);
    }

    /** Times some of the host's work between frames. */
    public <T> T time(String name, String plugin, Supplier<T> work) {
        long start = System.nanoTime() - origin;
        try {
            return work.get();
        } finally {
            if (outsideFrames.size() == MOST_OUTSIDE_FRAMES) {
                outsideFrames.removeFirst();
            }
            long end = System.nanoTime() - origin;
            outsideFrames.add(new Span(Span.Kind.STEP, name, plugin, "", "", 0, start, end, 1, 0, start));
        }
    }

    /** What has been recorded so far. Later frames leave it as it is. */
    public Profile profile() {
        track(0);
        CostTable costs = new CostTable();
        List<String> threads = new ArrayList<>();
        for (int thread = 0; thread <= lastThread.get(); thread++) {
            Track track = tracks[thread];
            threads.add(track == null ? "" : track.threadName);
            if (track != null) {
                costs.addAll(track.costs);
            }
        }
        List<Frame> frames = kept.all();
        return new Profile(
                times.copy(),
                history.stretches(),
                drops.all(),
                costs.sorted(),
                track(0).waitedNanos(),
                List.copyOf(threads),
                frames,
                List.copyOf(outsideFrames),
                whatWasKept(frames));
    }

    private String whatWasKept(List<Frame> frames) {
        boolean merged = frames.stream()
                .flatMap(frame -> frame.spans().stream())
                .anyMatch(span -> span.kind() == Span.Kind.MERGED);
        return kept.describe()
                + (eachFunction ? " Each function was timed." : " The functions of a batch were timed together.")
                + (merged ? " Short spans were merged where a frame had too many." : "");
    }

    private void endFrame(TickSpan span) {
        if (span.frame() <= lastFrame) {
            throw new IllegalStateException("A profiler serves one engine or scheduler; make another for this one.");
        }
        lastFrame = span.frame();
        List<Span> spans = new ArrayList<>();
        for (int thread = 0; thread <= lastThread.get(); thread++) {
            Track track = tracks[thread];
            if (track != null) {
                track.moveTo(spans);
            }
        }
        Frame frame = new Frame(
                lastFrame,
                span.startNanos() - origin,
                span.endNanos() - origin,
                drops.endFrame(lastFrame, span.droppedNanos()),
                Collections.unmodifiableList(spans));
        times.add(frame.nanos());
        history.add(frame);
        kept.add(frame);
    }

    private Track track(int thread) {
        Track track = tracks[thread];
        if (track == null) {
            track = new Track(thread);
            tracks[thread] = track;
            lastThread.accumulateAndGet(thread, Math::max);
        }
        return track;
    }

    private Span copyOf(TickSpan span) {
        TickGroup group = span.group();
        return new Span(
                kindOf(span),
                span.name(),
                span.owner(),
                span.className(),
                group == null ? "" : group.name(),
                span.thread(),
                span.startNanos() - origin,
                span.endNanos() - origin,
                span.calls(),
                span.readyThread(),
                span.readyNanos() - origin);
    }

    private static Span.Kind kindOf(TickSpan span) {
        return switch (span.kind()) {
            case GROUP -> Span.Kind.GROUP;
            case WAVE -> Span.Kind.WAVE;
            case BATCH -> Span.Kind.BATCH;
            case INTERLEAVED -> Span.Kind.INTERLEAVED;
            case WAIT -> Span.Kind.WAIT;
            case TIMER -> Span.Kind.TIMER;
            case FRAME, STEP -> Span.Kind.STEP;
        };
    }
}
