package dev.detent.insight.profile;

import static dev.detent.tick.TickGroup.DURING_PHYSICS;
import static dev.detent.tick.TickGroup.END_PHYSICS;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static dev.detent.tick.TickGroup.START_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.detent.insight.recording.ProfileRecorder;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.tick.scheduler.TickScheduler;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class CriticalPathTest {
    private static final TickSpec LONG = TickSpec.in(START_PHYSICS).anyThread().endingIn(END_PHYSICS);

    @Test
    void aWaitLeadsToTheWorkerThatEndedItAndBackToTheRelease() {
        assertThat(path(
                        batch("launch", 0, 0, 10),
                        batch("beside", 0, 12, 30),
                        waiting(30, 85, 1, 80),
                        batch("join", 0, 85, 95),
                        batch("step", 1, 15, 80, 0, 11),
                        batch("unrelated", 2, 15, 83, 0, 11)))
                .isEqualTo("launch@0 0-10, gap@0 10-11, gap@1 11-15, step@1 15-80, wait@0 80-85, join@0 85-95,"
                        + " gap@0 95-100");
    }

    @Test
    void workThatNobodyWaitedForIsNotOnIt() {
        assertThat(path(batch("beside", 0, 0, 100), batch("step", 1, 5, 90, 0, 0)))
                .isEqualTo("beside@0 0-100");
    }

    @Test
    void aWorkerIsHeldUpByTheLaterOfItsPrerequisiteAndItsOwnLastBatch() {
        ProfileSpan wait = waiting(0, 100, 1, 100);
        ProfileSpan last = batch("last", 1, 60, 100, 2, 50);
        ProfileSpan prerequisite = batch("prerequisite", 2, 0, 50, 0, 0);

        assertThat(path(wait, batch("own", 1, 0, 40, 0, 0), last, prerequisite))
                .isEqualTo("prerequisite@2 0-50, gap@1 50-60, last@1 60-100");
        assertThat(path(wait, batch("own", 1, 0, 60, 0, 0), last, prerequisite)).isEqualTo("own@1 0-60, last@1 60-100");
    }

    @Test
    void inARealFrameItFollowsPrerequisitesAcrossThreads() {
        ProfileRecorder recorder = new ProfileRecorder(false);
        Thread gameThread = Thread.currentThread();
        AtomicBoolean besideRan = new AtomicBoolean();
        try (TickScheduler scheduler =
                TickScheduler.builder().workers(2).profiler(recorder).build()) {
            scheduler.register(TickSpec.in(PRE_PHYSICS).named("before"), tick -> {});
            TickHandle first = scheduler.register(LONG.named("first"), tick -> {
                while (!besideRan.get() || gameThread.getState() != Thread.State.WAITING) {
                    Thread.yield();
                }
            });
            TickHandle second = scheduler.register(LONG.named("second").after(first), tick -> {});
            scheduler.register(TickSpec.in(DURING_PHYSICS).named("beside"), tick -> besideRan.set(true));
            scheduler.register(TickSpec.in(END_PHYSICS).named("after").after(second), tick -> {});
            scheduler.tick(1);
        }
        RecordedFrame frame = recorder.profile().frames().get(0);

        List<CriticalPathSegment> path = frame.criticalPath();

        assertThat(path.stream()
                        .map(CriticalPathSegment::span)
                        .filter(span -> span != null && span.kind() == ProfileSpan.Kind.BATCH))
                .extracting(ProfileSpan::name)
                .containsExactly("before", "first", "second", "after");
        assertThat(path.stream().mapToLong(CriticalPathSegment::nanos).sum()).isEqualTo(frame.nanos());
    }

    @Test
    void itRunsThroughTheParallelFunctionThatEndedLastAndThenTheStagedMoves() {
        ProfileRecorder recorder = new ProfileRecorder(true);
        Thread gameThread = Thread.currentThread();
        AtomicBoolean onWorker = new AtomicBoolean();
        TickSpec mover =
                TickSpec.in(PRE_PHYSICS).declaring(TickAccess.ownFields().movesOwnActor());
        // A call on a worker outlasts the game thread's share.
        TickFunction slowOnWorkers = tick -> {
            if (Thread.currentThread() == gameThread) {
                LockSupport.parkNanos(2_000_000);
                return;
            }
            onWorker.set(true);
            while (gameThread.getState() != Thread.State.WAITING) {
                Thread.yield();
            }
        };
        try (TickScheduler scheduler =
                TickScheduler.builder().workers(1).profiler(recorder).build()) {
            for (int i = 0; i < 8; i++) {
                scheduler.register(mover.named("mover").memberOf("movers"), slowOnWorkers);
            }
            scheduler.register(TickSpec.in(PRE_PHYSICS).named("after").afterSet("movers"), tick -> {});
            for (int i = 0; i < 200 && !onWorker.get(); i++) {
                scheduler.tick(1);
            }
        }
        List<RecordedFrame> frames = recorder.profile().frames();
        RecordedFrame frame = frames.get(frames.size() - 1);

        List<ProfileSpan> path = frame.criticalPath().stream()
                .map(CriticalPathSegment::span)
                .filter(Objects::nonNull)
                .toList();

        assertThat(path)
                .extracting(ProfileSpan::name, ProfileSpan::thread, ProfileSpan::group)
                .containsSubsequence(
                        tuple("mover", 1, "PRE_PHYSICS"),
                        tuple("wait for parallel functions", 0, "PRE_PHYSICS"),
                        tuple("staged moves", 0, "PRE_PHYSICS"),
                        tuple("after", 0, "PRE_PHYSICS"));
        assertThat(frame.spans())
                .filteredOn(span -> span.name().equals("mover"))
                .hasSize(8);
        assertThat(frame.spans())
                .filteredOn(span -> span.name().equals("staged moves"))
                .extracting(ProfileSpan::calls)
                .containsExactly(8L);
        assertThat(frame.criticalPath().stream()
                        .mapToLong(CriticalPathSegment::nanos)
                        .sum())
                .isEqualTo(frame.nanos());
    }

    private static String path(ProfileSpan... spans) {
        return new RecordedFrame(1, 0, 100, 0, List.of(spans))
                .criticalPath().stream()
                        .map(segment ->
                                (segment.span() == null ? "gap" : segment.span().name()) + "@" + segment.thread() + " "
                                        + segment.startNanos() + "-" + segment.endNanos())
                        .collect(Collectors.joining(", "));
    }

    private static ProfileSpan batch(String name, int thread, long start, long end) {
        return batch(name, thread, start, end, thread, start);
    }

    private static ProfileSpan batch(String name, int thread, long start, long end, int readyThread, long ready) {
        return new ProfileSpan(ProfileSpan.Kind.BATCH, name, "", "", "G", thread, start, end, 1, readyThread, ready);
    }

    private static ProfileSpan waiting(long start, long end, int readyThread, long ready) {
        return new ProfileSpan(ProfileSpan.Kind.WAIT, "wait", "", "", "G", 0, start, end, 0, readyThread, ready);
    }
}
