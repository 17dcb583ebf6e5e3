package dev.detent.insight.recording;

import dev.detent.insight.profile.Histogram;
import dev.detent.insight.profile.Profile;
import dev.detent.insight.profile.ProfileSpan;
import dev.detent.insight.profile.RecordedFrame;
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
 * Records the frames of one engine or scheduler. It needs no lock, since each thread writes to its own {@link
 * ThreadRecording} and the game thread collects them all when a frame ends. It keeps only text and numbers, and so
 * keeps no plugin's classes alive. Apart from {@link #spanEnded}, it is for the game thread between frames.
 */
public final class ProfileRecorder implements TickProfiler {
    private static final int MAX_THREADS = 1025;
    private static final int MAX_OUTSIDE_FRAMES = 8192;

    private final boolean eachFunction;
    private final long origin = System.nanoTime();
    private final @Nullable ThreadRecording[] recordings = new ThreadRecording[MAX_THREADS];
    private final AtomicInteger lastThread = new AtomicInteger();
    private final Histogram times = new Histogram();
    private final FrameTimeHistory history = new FrameTimeHistory();
    private final DroppedTimeCounter droppedTime = new DroppedTimeCounter();
    private final RetainedFrames kept = new RetainedFrames();
    private final Deque<ProfileSpan> outsideFrames = new ArrayDeque<>();
    private long lastFrame;

    /** A recorder whose time starts now. */
    public ProfileRecorder(boolean eachFunction) {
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
        } else if (span.thread() == 0 && span.frame() == lastFrame) {
            // A presentation for which no frame was due. It must not count as a part of the next frame.
            ProfileSpan between = copyOf(span);
            recordingOf(0).count(between);
            addOutsideFrames(between);
        } else {
            recordingOf(span.thread()).add(copyOf(span));
        }
    }

    /** From now on, counts every increase of {@code totalNanos} as dropped time. */
    public void countDropped(String cause, LongSupplier totalNanos) {
        droppedTime.watch(cause, totalNanos);
    }

    /** Times some of the host's work between frames. */
    public <T> T time(String name, String plugin, Supplier<T> work) {
        long start = System.nanoTime() - origin;
        try {
            return work.get();
        } finally {
            long end = System.nanoTime() - origin;
            addOutsideFrames(new ProfileSpan(ProfileSpan.Kind.STEP, name, plugin, "", "", 0, start, end, 1, 0, start));
        }
    }

    /** A snapshot of what has been recorded so far. */
    public Profile profile() {
        recordingOf(0);
        CostAccumulator costs = new CostAccumulator();
        List<String> threads = new ArrayList<>();
        for (int thread = 0; thread <= lastThread.get(); thread++) {
            ThreadRecording recording = recordings[thread];
            threads.add(recording == null ? "" : recording.threadName);
            if (recording != null) {
                costs.addAll(recording.costs);
            }
        }
        List<RecordedFrame> frames = kept.all();
        return new Profile(
                times.copy(),
                history.ranges(),
                droppedTime.all(),
                costs.sorted(),
                recordingOf(0).waitedNanos,
                List.copyOf(threads),
                frames,
                List.copyOf(outsideFrames),
                whatWasKept(frames));
    }

    private void addOutsideFrames(ProfileSpan span) {
        if (outsideFrames.size() == MAX_OUTSIDE_FRAMES) {
            outsideFrames.removeFirst();
        }
        outsideFrames.add(span);
    }

    private String whatWasKept(List<RecordedFrame> frames) {
        boolean merged = frames.stream()
                .flatMap(frame -> frame.spans().stream())
                .anyMatch(span -> span.kind() == ProfileSpan.Kind.MERGED);
        return kept.describe()
                + (eachFunction ? " Each function was timed." : " The functions of a batch were timed together.")
                + (merged ? " Short spans were merged where a frame had too many." : "");
    }

    private void endFrame(TickSpan span) {
        if (span.frame() <= lastFrame) {
            throw new IllegalStateException("A profiler serves one engine or scheduler; make another for this one.");
        }
        lastFrame = span.frame();
        List<ProfileSpan> spans = new ArrayList<>();
        for (int thread = 0; thread <= lastThread.get(); thread++) {
            ThreadRecording recording = recordings[thread];
            if (recording != null) {
                recording.spans.moveTo(spans);
            }
        }
        RecordedFrame frame = new RecordedFrame(
                lastFrame,
                span.startNanos() - origin,
                span.endNanos() - origin,
                droppedTime.endFrame(lastFrame, span.droppedNanos()),
                Collections.unmodifiableList(spans));
        times.add(frame.nanos());
        history.add(frame);
        kept.add(frame);
    }

    private ThreadRecording recordingOf(int thread) {
        ThreadRecording recording = recordings[thread];
        if (recording == null) {
            recording = new ThreadRecording(thread);
            recordings[thread] = recording;
            lastThread.accumulateAndGet(thread, Math::max);
        }
        return recording;
    }

    private ProfileSpan copyOf(TickSpan span) {
        TickGroup group = span.group();
        return new ProfileSpan(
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

    private static ProfileSpan.Kind kindOf(TickSpan span) {
        return switch (span.kind()) {
            case GROUP -> ProfileSpan.Kind.GROUP;
            case WAVE -> ProfileSpan.Kind.WAVE;
            case BATCH -> ProfileSpan.Kind.BATCH;
            case INTERLEAVED -> ProfileSpan.Kind.INTERLEAVED;
            case WAIT -> ProfileSpan.Kind.WAIT;
            case TIMER -> ProfileSpan.Kind.TIMER;
            case FRAME, STEP -> ProfileSpan.Kind.STEP;
        };
    }
}
